-- | Arrays of numbers, characters and Booleans, stored as bytes.
module Needful.Array.Unboxed (UArray (..), Unboxed) where

import Data.Int (Int16, Int32, Int64, Int8)
import Data.Word (Word16, Word32, Word64, Word8)
import Needful.Array.Immutable
import Needful.Base

-- | The bounds, the number of elements and the elements.
-- The heap does not say what type the bytes are of, so the elements are elided.
{-# DISPLAY UArray low high _ _ = listArray (low, high) [_] #-}
data UArray i e = UArray !i !i !Int !PrimBytes

type role UArray nominal nominal

-- | The bytes that one element takes.
newtype Width e = Width Int

class Unboxed e where
  width :: Width e
  indexBytes :: PrimBytes -> Int -> e
  readBytes :: PrimBytes -> Int -> m e
  writeBytes :: PrimBytes -> Int -> e -> m ()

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

converted :: (Integral a, Num e) => m a -> m e
converted action = action `primBind` \x -> primReturn $! fromIntegral x

instance Unboxed Int where
  width = Width 8
  indexBytes = primBytesIndexInt
  readBytes = primBytesReadInt
  writeBytes = primBytesWriteInt

instance Unboxed Word where
  width = Width 8
  indexBytes = primBytesIndexWord
  readBytes = primBytesReadWord
  writeBytes = primBytesWriteWord

instance Unboxed Double where
  width = Width 8
  indexBytes = primBytesIndexDouble
  readBytes = primBytesReadDouble
  writeBytes = primBytesWriteDouble

instance Unboxed Float where
  width = Width 4
  indexBytes = primBytesIndexFloat
  readBytes = primBytesReadFloat
  writeBytes = primBytesWriteFloat

instance Unboxed Char where
  width = Width 4
  indexBytes = primBytesIndexChar
  readBytes = primBytesReadChar
  writeBytes = primBytesWriteChar

instance Unboxed Bool where
  width = Width 1
  indexBytes = primBytesIndexBool
  readBytes = primBytesReadBool
  writeBytes bytes offset x = primBytesWrite8 bytes offset (if x then 1 else 0)

instance Unboxed Int8 where
  width = Width 1
  indexBytes bytes offset = fromIntegral (primBytesIndexInt8 bytes offset)
  readBytes bytes offset = converted (primBytesReadInt8 bytes offset)
  writeBytes bytes offset x = primBytesWrite8 bytes offset (fromIntegral x)

instance Unboxed Int16 where
  width = Width 2
  indexBytes bytes offset = fromIntegral (primBytesIndexInt16 bytes offset)
  readBytes bytes offset = converted (primBytesReadInt16 bytes offset)
  writeBytes bytes offset x = primBytesWrite16 bytes offset (fromIntegral x)

instance Unboxed Int32 where
  width = Width 4
  indexBytes bytes offset = fromIntegral (primBytesIndexInt32 bytes offset)
  readBytes bytes offset = converted (primBytesReadInt32 bytes offset)
  writeBytes bytes offset x = primBytesWrite32 bytes offset (fromIntegral x)

instance Unboxed Int64 where
  width = Width 8
  indexBytes bytes offset = fromIntegral (primBytesIndexInt bytes offset)
  readBytes bytes offset = converted (primBytesReadInt bytes offset)
  writeBytes bytes offset x = primBytesWriteInt bytes offset (fromIntegral x)

instance Unboxed Word8 where
  width = Width 1
  indexBytes bytes offset = fromIntegral (primBytesIndexWord8 bytes offset)
  readBytes bytes offset = converted (primBytesReadWord8 bytes offset)
  writeBytes bytes offset x = primBytesWrite8 bytes offset (fromIntegral x)

instance Unboxed Word16 where
  width = Width 2
  indexBytes bytes offset = fromIntegral (primBytesIndexWord16 bytes offset)
  readBytes bytes offset = converted (primBytesReadWord16 bytes offset)
  writeBytes bytes offset x = primBytesWrite16 bytes offset (fromIntegral x)

instance Unboxed Word32 where
  width = Width 4
  indexBytes bytes offset = fromIntegral (primBytesIndexWord32 bytes offset)
  readBytes bytes offset = converted (primBytesReadWord32 bytes offset)
  writeBytes bytes offset x = primBytesWrite32 bytes offset (fromIntegral x)

instance Unboxed Word64 where
  width = Width 8
  indexBytes bytes offset = fromIntegral (primBytesIndexWord bytes offset)
  readBytes bytes offset = converted (primBytesReadWord bytes offset)
  writeBytes bytes offset x = primBytesWriteWord bytes offset (fromIntegral x)
