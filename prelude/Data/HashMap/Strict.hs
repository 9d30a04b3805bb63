-- | Maps from keys that can be hashed to values, which are evaluated before they are stored.
{-# LAZY_VALUES Data.HashMap.Strict #-}
module Data.HashMap.Strict
  ( HashMap, singleton, insert, insertWith, adjust, update, alter, alterF, unionWith, unionWithKey, differenceWith
  , intersectionWith, intersectionWithKey, map, mapWithKey, mapMaybe, mapMaybeWithKey, fromList, fromListWith
  , fromListWithKey, empty, null, size, lookup, member, findWithDefault, lookupDefault, (!), (!?), delete, union, unions
  , difference, intersection, compose, isSubmapOf, isSubmapOfBy, mapKeys, filter, filterWithKey, foldr, foldr', foldl
  , foldl', foldrWithKey, foldrWithKey', foldlWithKey, foldlWithKey', foldMapWithKey, keys, keysSet, elems, toList
  , traverseWithKey
  ) where

import qualified Needful.Base as List
import Needful.Forced
import Needful.HashMap.Common
import Needful.HashSet.Type (keysSet)
import qualified Needful.HashMap.Trie as Lazy
import Needful.HashMap.Trie hiding (traverseWithKey)
import Needful.Hashable
import Prelude hiding (filter, foldl, foldl', foldr, lookup, map, null)

singleton :: Hashable k => k -> v -> HashMap k v
singleton key x = insert key x Empty

insert :: Hashable k => k -> v -> HashMap k v -> HashMap k v
insert key !x m = altered (\_ -> Just x) key m

insertWith :: Hashable k => (v -> v -> v) -> k -> v -> HashMap k v -> HashMap k v
insertWith f key new m = alter (\old -> Just (maybe new (f new) old)) key m

adjust :: Hashable k => (v -> v) -> k -> HashMap k v -> HashMap k v
adjust f key m = alter (fmap f) key m

update :: Hashable k => (v -> Maybe v) -> k -> HashMap k v -> HashMap k v
update f key m = alter (>>= f) key m

alter :: Hashable k => (Maybe v -> Maybe v) -> k -> HashMap k v -> HashMap k v
alter f key m = altered (\old -> forceJust (f old)) key m

alterF :: (Functor f, Hashable k) => (Maybe v -> f (Maybe v)) -> k -> HashMap k v -> f (HashMap k v)
alterF f !key !m = fmap (\new -> alter (\_ -> new) key m) (f (lookup key m))

unionWith :: Eq k => (v -> v -> v) -> HashMap k v -> HashMap k v -> HashMap k v
unionWith f a b = unionWithKey (\_ -> f) a b

unionWithKey :: Eq k => (k -> v -> v -> v) -> HashMap k v -> HashMap k v -> HashMap k v
unionWithKey f a b = mergedWith (\k x y -> Just $! f k x y) a b

differenceWith :: Hashable k => (v -> w -> Maybe v) -> HashMap k v -> HashMap k w -> HashMap k v
differenceWith f a b = rebuilt (\k x -> maybe (Just x) (forceJust . f x) (lookup k b)) a

intersectionWith :: Hashable k => (u -> v -> w) -> HashMap k u -> HashMap k v -> HashMap k w
intersectionWith f a b = intersectionWithKey (\_ -> f) a b

intersectionWithKey :: Hashable k => (k -> u -> v -> w) -> HashMap k u -> HashMap k v -> HashMap k w
intersectionWithKey f a b = mapMaybeWithKey (\k x -> fmap (f k x) (lookup k b)) a

map :: (v -> w) -> HashMap k v -> HashMap k w
map f m = mapWithKey (\_ -> f) m

mapWithKey :: (k -> v -> w) -> HashMap k v -> HashMap k w
mapWithKey f m = mapMaybeWithKey (\k x -> Just (f k x)) m

mapMaybe :: (v -> Maybe w) -> HashMap k v -> HashMap k w
mapMaybe f m = mapMaybeWithKey (\_ -> f) m

mapMaybeWithKey :: (k -> v -> Maybe w) -> HashMap k v -> HashMap k w
mapMaybeWithKey f m = rebuilt (\k x -> forceJust (f k x)) m

fromList :: Hashable k => [(k, v)] -> HashMap k v
fromList entries = fromEntries (forceEntries entries)

fromListWith :: Hashable k => (v -> v -> v) -> [(k, v)] -> HashMap k v
fromListWith f entries = fromListWithKey (\_ -> f) entries

fromListWithKey :: Hashable k => (k -> v -> v -> v) -> [(k, v)] -> HashMap k v
fromListWithKey f entries = List.foldl' (\m (k, x) -> insertWith (f k) k x m) Empty entries

traverseWithKey :: Applicative f => (k -> v -> f w) -> HashMap k v -> f (HashMap k w)
traverseWithKey f m = fmap (map id) (Lazy.traverseWithKey f m)
