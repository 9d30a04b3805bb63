-- | Maps from Int keys to values, which are stored unevaluated.
{-# LAZY_VALUES Data.IntMap.Strict #-}
module Data.IntMap (module Data.IntMap.Lazy) where

import Data.IntMap.Lazy
