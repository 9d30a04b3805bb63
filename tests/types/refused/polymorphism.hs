import Control.Monad.ST
import Data.STRef
leaked = runST (newSTRef 'a')
-- ===
data Hidden = forall a. Hidden a
open (Hidden x) = x
-- ===
data Hidden = forall a. Hidden a
f :: Hidden -> String
f (Hidden x) = show x
-- ===
data Hidden = forall a. Show a => Hidden a
f h = let Hidden x = h in show x
-- ===
data Hidden = forall a. Hidden { content :: a }
f h = content h `seq` ()
-- ===
both f = (f 'a', f True)
-- ===
both :: (forall a. a -> a) -> (Char, Bool)
both f = (f 'a', f True)
pair = both not
-- ===
pairs :: a -> [(a, a)]
pairs x = [pair]
  where pair :: (a, a)
        pair = (x, x)
-- ===
{-# LANGUAGE GADTs #-}
data Term a where { I :: Int -> Term Int; B :: Bool -> Term Bool }
eval :: Term a -> a
eval (I n) = n
eval (B b) = 'b'
-- ===
{-# LANGUAGE GADTs #-}
data Term a where { I :: Int -> Term Int; B :: Bool -> Term Bool }
eval (I n) = n
eval (B b) = b
-- ===
{-# LANGUAGE GADTs #-}
data Term a where { I :: Term Int; Other :: Term a }
leak :: Term a -> a -> Int
leak t x = (case t of { I -> x; Other -> 0 }) + x
-- ===
{-# LANGUAGE GADTs #-}
only :: (a ~ Int) => a -> a
only x = x
c = only 'c'
-- ===
data Box a = Box a
instance Functor Box where
  fmap :: (Int -> Int) -> Box Int -> Box Int
  fmap f (Box x) = Box (f x)
-- ===
{-# LANGUAGE UndecidableInstances #-}
class C a where c :: a -> Int
instance C [[a]] => C [a] where c _ = 0
n = c "a"
