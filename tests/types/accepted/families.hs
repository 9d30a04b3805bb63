{-# LANGUAGE TypeFamilies #-}
class Container c where
  type Elem c
  empty :: c
  insert :: Elem c -> c -> c
  first :: c -> Elem c
instance Container [a] where
  type Elem [a] = a
  empty = []
  insert = (:)
  first = head
-- The equality `Elem c ~ Char` is met before anything says what `c` is.
late = let xs = insert 'a' empty in xs ++ "bc"
single x = insert x empty
addA c = insert 'a' c
both = (single True :: [Bool], addA "b")
merge :: (Container c, Container d, Elem c ~ Elem d) => c -> d -> d
merge c = insert (first c)
total :: (Container c, Elem c ~ Int) => c -> Int
total c = first c + 1
nested :: (Container c, Container (Elem c), Show (Elem (Elem c))) => c -> String
nested = show . first . first
uses = (merge "a" "b", total [1], nested ["x"])
-- ===
{-# LANGUAGE TypeFamilies #-}
type family F a
type instance F (a, Int) = [a]
type instance F (Int, b) = [b]
agreed :: F (Int, Int)
agreed = [1]
type family G a :: * -> *
type instance G Int = Maybe
applied :: G Int Bool
applied = Just True
twice :: (F a ~ a, F (F a) ~ b) => a -> b
twice x = x
-- ===
{-# LANGUAGE TypeFamilies, DataKinds, GADTs, UndecidableInstances #-}
type family And a b where
  And 'True b = b
  And a 'True = a
  And _ _ = 'False
data P (b :: Bool) = P
compatible :: P a -> P (And a True)
compatible p = p
-- ===
{-# LANGUAGE TypeFamilies #-}
class Num (Size a) => Sized a where
  type Size a
  type instance Size a = Int
  size :: a -> Size a
instance Sized [a] where size = length
instance Sized Bool where { type Size Bool = Double; size _ = 0.5 }
double :: Sized a => a -> Size a
double x = 2 * size x
n = double "ab" + (1 :: Int)
-- ===
{-# LANGUAGE TypeFamilies, DataKinds, GADTs, UndecidableInstances, PolyKinds #-}
data Tag a where { Number :: Tag Int; Truth :: Tag Bool }
type family Other a where { Other Int = Bool; Other Bool = Int }
other :: Tag a -> Other a
other Number = True
other Truth = 1
type family Length (xs :: [k]) :: Nat where
  Length '[] = Z
  Length (_ : xs) = S (Length xs)
data Nat = Z | S Nat
data P (a :: k) = P
two :: P (Length [Int, Bool]) -> P (S (S Z))
two = id
pair :: P '(Int, 'Just 'True)
pair = P
