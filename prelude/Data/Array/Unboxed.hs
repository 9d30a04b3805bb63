-- | Immutable arrays of numbers, characters and Booleans, stored evaluated and unboxed.
module Data.Array.Unboxed (UArray, module Data.Array.IArray) where

import Data.Array.IArray
import Needful.Array.Unboxed
