-- | Arrays of numbers, characters and Booleans, stored as bytes.
module Needful.Array.Unboxed (UArray (..), Unboxed) where

import Needful.Array.Immutable
import Needful.Base
import Needful.Unboxed

-- | The bounds, the number of elements and the elements.
-- The heap does not say what type the bytes are of, so the elements are elided.
{-# DISPLAY UArray low high _ _ = listArray (low, high) [_] #-}
data UArray i e = UArray !i !i !Int !PrimBytes

type role UArray nominal nominal

instance Unboxed e => IArray UArray e where
  bounds (UArray low high _ _) = (low, high)
  numElements (UArray _ _ n _) = n
  unsafeAt (UArray _ _ _ bytes) offset = indexBytes bytes offset
  allocate low high n = zeroed width low high n
  allocateWith low high n x = zeroed width low high n `primBind` \a -> fill width a x `primThen` primReturn a
  duplicate (UArray low high n bytes) = primBytesCopy bytes `primBind` \copy -> primReturn $! UArray low high n copy
  readCell (UArray _ _ _ bytes) offset = readBytes bytes offset
  writeCell (UArray _ _ _ bytes) offset x = writeBytes bytes offset x

zeroed :: Width e -> i -> i -> Int -> m (UArray i e)
zeroed (Width each) low high n = primBytesNew n each `primBind` \bytes -> primReturn $! UArray low high n bytes

fill :: Unboxed e => Width e -> UArray i e -> e -> m ()
fill (Width each) (UArray _ _ n bytes) x
  | n == 0 = primReturn ()
  | otherwise = writeBytes bytes 0 x `primThen` primBytesRepeat bytes each

instance (Ix i, Eq e, IArray UArray e) => Eq (UArray i e) where
  a == b = equalArrays a b

instance (Ix i, Ord e, IArray UArray e) => Ord (UArray i e) where
  compare a b = compare (assocs a) (assocs b)

instance (Ix i, Show i, Show e, IArray UArray e) => Show (UArray i e) where
  showsPrec precedence a = showsArray precedence a

instance (Ix i, Read i, Read e, IArray UArray e) => Read (UArray i e) where
  readsPrec precedence = readsArray precedence
