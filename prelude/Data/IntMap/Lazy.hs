-- | Maps from Int keys to values, which are stored unevaluated.
{-# LAZY_VALUES Data.IntMap.Strict #-}
module Data.IntMap.Lazy
  ( IntMap, Key, fromList, toList, union, mergeWithKey, mapWithKey, mapMaybeWithKey, traverseWithKey, foldrWithKey
  , foldlWithKey, foldrWithKey', foldlWithKey', foldMapWithKey
  , module Needful.IntMap.Entry
  , module Needful.IntMap.Whole
  ) where

import Needful.IntMap.Entry
import Needful.IntMap.Trie
import Needful.IntMap.Whole
