-- | Maps from ordered keys to values, which are stored unevaluated.
{-# LAZY_VALUES Data.Map.Strict #-}
module Data.Map (module Data.Map.Lazy) where

import Data.Map.Lazy
