-- | Mutable arrays in the IO monad.
module Data.Array.IO (IOArray, IOUArray, module Data.Array.MArray) where

import Data.Array.MArray
import Needful.Array.Cells
