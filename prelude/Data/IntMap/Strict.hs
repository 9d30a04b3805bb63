-- | Maps from Int keys to values, which are evaluated before they are stored.
{-# LAZY_VALUES Data.IntMap.Strict #-}
module Data.IntMap.Strict (module Data.IntMap.Lazy, module Needful.IntMap.Strict) where

import Data.IntMap.Lazy hiding
  ( singleton, insert, insertWith, insertWithKey, insertLookupWithKey, adjust, adjustWithKey, update, updateWithKey
  , updateLookupWithKey, alter, alterF, updateMin, updateMax, updateMinWithKey, updateMaxWithKey, unionWith
  , unionWithKey, unionsWith, differenceWith, differenceWithKey, intersectionWith, intersectionWithKey, mergeWithKey
  , map, mapWithKey, traverseWithKey, traverseMaybeWithKey, mapAccum, mapAccumWithKey, mapAccumRWithKey, mapKeysWith
  , mapMaybe, mapMaybeWithKey, mapEither, mapEitherWithKey, fromSet, fromList, fromListWith, fromListWithKey
  , fromAscList, fromAscListWith, fromAscListWithKey, fromDistinctAscList
  )
import Needful.IntMap.Strict
