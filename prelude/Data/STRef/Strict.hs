-- | Another name for Data.STRef.
module Data.STRef.Strict (module Data.STRef) where

import Data.STRef
