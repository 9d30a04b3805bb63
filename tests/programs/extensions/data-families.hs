-- Data families: at the top level and in a class, with newtypes, records, GADT syntax and deriving.
{-# LANGUAGE TypeFamilies, GADTs, DeriveFunctor, FlexibleInstances, StandaloneDeriving, GeneralizedNewtypeDeriving #-}
import Data.Kind (Type)

class Key k where
  data Table k :: Type -> Type
  empty :: Table k v
  find :: k -> Table k v -> Maybe v
  put :: k -> v -> Table k v -> Table k v

instance Key Bool where
  data Table Bool v = Flags {off :: Maybe v, on :: Maybe v} deriving (Show, Functor)
  empty = Flags Nothing Nothing
  find k = if k then on else off
  put k v t = if k then t {on = Just v} else t {off = Just v}

instance (Key a, Key b) => Key (a, b) where
  newtype Table (a, b) v = Pairs (Table a (Table b v))
  empty = Pairs empty
  find (a, b) (Pairs t) = find a t >>= find b
  put (a, b) v table = let Pairs t = table in Pairs (put a (put b v (maybe empty id (find a t))) t)

data family Amount a
newtype instance Amount Int = Whole Int deriving (Show, Eq, Ord, Num)
data instance Amount Char = Few | Many deriving (Show, Eq, Enum, Bounded)
data instance Amount [a] where
  Letters :: String -> Amount String
  Nested :: a -> Amount [a]

deriving instance Show a => Show (Amount [a])

first :: Amount [a] -> a
first (Letters s) = head s
first (Nested x) = x

main :: IO ()
main = do
  print (fmap succ (put True 'a' empty))
  print (map (`find` put (True, False) 1 (put (True, True) 2 empty)) [(True, False), (True, True), (False, True)])
  print (max (Whole 2 * 3) 4, [minBound .. Many], Nested (), first (Letters "xy"), first (Nested True))
