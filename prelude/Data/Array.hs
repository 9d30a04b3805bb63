-- | Immutable arrays of unevaluated elements: the functions of Data.Array.IArray at one type of array.
module Data.Array
  ( module Data.Ix, Array, array, listArray, accumArray, (!), bounds, indices, elems, assocs, (//), accum, ixmap
  ) where

import Data.Ix
import Needful.Array.Boxed
import qualified Needful.Array.Immutable as IArray
import Needful.Base (primArrayIndex)

infixl 9 !, //

array :: Ix i => (i, i) -> [(i, e)] -> Array i e
array limits entries = IArray.array limits entries

listArray :: Ix i => (i, i) -> [e] -> Array i e
listArray limits xs = IArray.listArray limits xs

accumArray :: Ix i => (e -> x -> e) -> e -> (i, i) -> [(i, x)] -> Array i e
accumArray f initial limits entries = IArray.accumArray f initial limits entries

(!) :: Ix i => Array i e -> i -> e
Array low high _ cells ! i = primArrayIndex cells (index (low, high) i)

bounds :: Array i e -> (i, i)
bounds a = IArray.bounds a

{-# FUSE indices arity 1 builds #-}
indices :: Ix i => Array i e -> [i]
indices a = IArray.indices a

{-# FUSE elems arity 1 builds #-}
elems :: Array i e -> [e]
elems a = IArray.elems a

{-# FUSE assocs arity 1 builds #-}
assocs :: Ix i => Array i e -> [(i, e)]
assocs a = IArray.assocs a

(//) :: Ix i => Array i e -> [(i, e)] -> Array i e
a // entries = a IArray.// entries

accum :: Ix i => (e -> x -> e) -> Array i e -> [(i, x)] -> Array i e
accum f a entries = IArray.accum f a entries

ixmap :: (Ix i, Ix j) => (i, i) -> (i -> j) -> Array j e -> Array i e
ixmap limits f a = IArray.ixmap limits f a
