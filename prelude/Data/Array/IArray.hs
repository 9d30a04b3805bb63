-- | Immutable arrays, boxed or unboxed.
module Data.Array.IArray
  ( module Data.Ix, IArray, Array, array, listArray, genArray, accumArray, (!), (!?), bounds, indices, elems, assocs
  , (//), accum, amap, ixmap, foldlArray, foldlArray', foldrArray, foldrArray', traverseArray_, forArray_
  ) where

import Data.Ix
import Needful.Array.Boxed
import Needful.Array.Immutable
