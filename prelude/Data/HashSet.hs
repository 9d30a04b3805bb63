-- | Sets of values that can be hashed.
module Data.HashSet
  ( HashSet, empty, singleton, fromList, toList, fromMap, toMap, null, size, member, insert, delete, isSubsetOf, union
  , unions, difference, intersection, map, filter, foldr, foldl'
  ) where

import qualified Needful.Base as Foldable
import qualified Needful.HashMap.Common as Map
import Needful.HashSet.Type
import Needful.HashMap.Trie
import Needful.Hashable

empty :: HashSet a
empty = HashSet Empty

singleton :: Hashable a => a -> HashSet a
singleton x = insert x empty

toList :: HashSet a -> [a]
toList (HashSet m) = Map.keys m

fromMap :: HashMap a () -> HashSet a
fromMap m = HashSet m

toMap :: HashSet a -> HashMap a ()
toMap (HashSet m) = m

null :: HashSet a -> Bool
null (HashSet m) = Map.null m

size :: HashSet a -> Int
size (HashSet m) = Map.size m

member :: Hashable a => a -> HashSet a -> Bool
member x (HashSet m) = Map.member x m

insert, delete :: Hashable a => a -> HashSet a -> HashSet a
insert x (HashSet m) = HashSet (altered (\_ -> Just ()) x m)
delete x (HashSet m) = HashSet (Map.delete x m)

isSubsetOf :: Hashable a => HashSet a -> HashSet a -> Bool
isSubsetOf (HashSet a) (HashSet b) = Map.isSubmapOfBy (\_ _ -> True) a b

union :: Eq a => HashSet a -> HashSet a -> HashSet a
union a b = a <> b

unions :: Eq a => [HashSet a] -> HashSet a
unions sets = Foldable.foldl' union empty sets

difference, intersection :: Hashable a => HashSet a -> HashSet a -> HashSet a
difference (HashSet a) (HashSet b) = HashSet (Map.difference a b)
intersection (HashSet a) (HashSet b) = HashSet (Map.intersection a b)

map :: Hashable b => (a -> b) -> HashSet a -> HashSet b
map f s = fromList (fmap f (toList s))

filter :: (a -> Bool) -> HashSet a -> HashSet a
filter p (HashSet m) = HashSet (Map.filterWithKey (\x _ -> p x) m)

{-# RIGHT_FOLD foldr #-}
foldr :: (a -> r -> r) -> r -> HashSet a -> r
foldr f z s = Foldable.foldr f z s

foldl' :: (r -> a -> r) -> r -> HashSet a -> r
foldl' f z s = Foldable.foldl' f z s
