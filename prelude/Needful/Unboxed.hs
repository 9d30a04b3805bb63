-- | How numbers, characters and Booleans are stored as bytes, in arrays and vectors.
module Needful.Unboxed (Unboxed (..), Width (..)) where

import Data.Int (Int16, Int32, Int64, Int8)
import Data.Word (Word16, Word32, Word64, Word8)
import Needful.Base

-- | The bytes that one element takes.
newtype Width e = Width Int

class Unboxed e where
  width :: Width e
  indexBytes :: PrimBytes -> Int -> e
  readBytes :: PrimBytes -> Int -> m e
  writeBytes :: PrimBytes -> Int -> e -> m ()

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
