-- | Maps from ordered keys to values, which are evaluated before they are stored.
{-# LAZY_VALUES Data.Map.Strict #-}
module Data.Map.Strict (module Data.Map.Lazy, module Needful.Map.Strict) where

import Data.Map.Lazy hiding
  ( singleton, insert, insertWith, insertWithKey, insertLookupWithKey, adjust, adjustWithKey, update, updateWithKey
  , updateLookupWithKey, alter, alterF, updateAt, updateMin, updateMax, updateMinWithKey, updateMaxWithKey, unionWith
  , unionWithKey, unionsWith, differenceWith, differenceWithKey, intersectionWith, intersectionWithKey, mergeWithKey
  , map, mapWithKey, traverseWithKey, traverseMaybeWithKey, mapAccum, mapAccumWithKey, mapAccumRWithKey, mapKeysWith
  , mapMaybe, mapMaybeWithKey, mapEither, mapEitherWithKey, fromSet, fromList, fromListWith, fromListWithKey
  , fromAscList, fromAscListWith, fromAscListWithKey, fromDistinctAscList, fromDescList, fromDescListWith
  , fromDescListWithKey, fromDistinctDescList
  )
import Needful.Map.Strict
