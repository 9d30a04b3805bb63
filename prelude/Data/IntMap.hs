-- | Maps from Int keys to values, which are stored unevaluated.
module Data.IntMap (module Data.IntMap.Lazy) where

import Data.IntMap.Lazy
