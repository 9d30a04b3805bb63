-- Constraints as variables, tuples and calls of families.
{-# LANGUAGE ConstraintKinds, DataKinds, GADTs, RankNTypes, TypeFamilies, TypeOperators, UndecidableInstances #-}
{-# LANGUAGE FlexibleContexts, ScopedTypeVariables, PolyKinds #-}
import Data.Kind

data Dict c = c => Dict

data Some (c :: Type -> Constraint) = forall a. c a => Some a

withSome :: (forall a. c a => a -> r) -> Some c -> r
withSome f (Some x) = f x

type Stringy a = (Show a, Read a, Ord a)

again :: Dict (Stringy a) -> a -> a
again Dict x = max x (read (show x))

cast :: Dict (a ~ b) -> a -> b
cast Dict x = x

with :: Dict c -> (c => r) -> r
with Dict r = r

infixr 5 :&

data HList ts where
  Nil :: HList '[]
  (:&) :: t -> HList ts -> HList (t ': ts)

type family All (c :: Type -> Constraint) ts :: Constraint where
  All c '[] = ()
  All c (t ': ts) = (c t, All c ts)

shown :: All Show ts => HList ts -> [String]
shown Nil = []
shown (x :& xs) = show x : shown xs

instance All Eq ts => Eq (HList ts) where
  Nil == Nil = True
  (x :& xs) == (y :& ys) = x == y && xs == ys

main :: IO ()
main = do
  print (map (withSome show) [Some 'x', Some [True], Some () :: Some Show])
  print (again Dict (3 :: Int), cast Dict 'c', with (Dict :: Dict (Show Bool, ())) "both")
  let mixed = 'a' :& True :& "s" :& Nil
  print (shown mixed, mixed == mixed, mixed == 'a' :& False :& "s" :& Nil)
