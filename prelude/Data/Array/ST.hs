-- | Mutable arrays in the ST monad.
module Data.Array.ST (STArray, STUArray, runSTArray, runSTUArray, module Data.Array.MArray) where

import Data.Array.MArray
import Needful.Array.Cells
