-- | Mutable arrays, boxed or unboxed, in ST or IO.
module Data.Array.MArray
  ( module Data.Ix, MArray (getBounds, newArray, newArray_), newListArray, newGenArray
  , readArray, writeArray, modifyArray, modifyArray', mapArray, mapIndices, getElems, getAssocs, freeze, thaw
  ) where

import Data.Ix
import Needful.Array.Mutable
