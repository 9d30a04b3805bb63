-- | Maps from Int keys to values, which are stored unevaluated.
{-# LAZY_VALUES Data.IntMap.Strict #-}
module Data.IntMap.Lazy (IntMap, Key, module Needful.IntMap.Entry, module Needful.IntMap.Whole) where

import Needful.IntMap.Entry
import Needful.IntMap.Type
import Needful.IntMap.Whole
