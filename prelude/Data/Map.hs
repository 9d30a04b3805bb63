-- | Maps from ordered keys to values, which are stored unevaluated.
module Data.Map (module Data.Map.Lazy) where

import Data.Map.Lazy
