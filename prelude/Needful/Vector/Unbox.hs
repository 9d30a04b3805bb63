-- | The types that an unboxed vector can hold, and how numbers, characters and Booleans are stored.
module Needful.Vector.Unbox (Unbox (..)) where

import Data.Int (Int16, Int32, Int64, Int8)
import Data.Word (Word16, Word32, Word64, Word8)
import Needful.Base
import Needful.Slice
import Needful.Unboxed
import Needful.Vector.Class (Row, Store, rowsMeet)

class Unbox a where
  newRow :: Int -> IO (Row a)
  indexRow :: Row a -> Int -> a
  readRow :: Row a -> Int -> IO a
  writeRow :: Row a -> Int -> a -> IO ()
  -- | To the first from the second.
  moveRow :: Row a -> Row a -> IO ()
  rowsOverlap :: Row a -> Row a -> Bool
  rowsOverlap a@(Slice one _ _) b@(Slice other _ _) = primBytesSame (bytes one) (bytes other) && rowsMeet a b

bytes :: Store -> PrimBytes
bytes store = primCoerce store

-- | A letter in the last byte, after the elements, tells traces their type: see src/observe/readback/packed.rs.
newScalars :: forall a. Unboxed a => Char -> Int -> IO (Row a)
newScalars letter !n = case width :: Width a of
  Width each -> do
    store <- primBytesNew (if n < maxBound then n + 1 else n) each
    primBytesWrite8 store ((n + 1) * each - 1) (ord letter)
    return $! Slice (primCoerce store) 0 n

indexScalar :: Unboxed a => Row a -> Int -> a
indexScalar (Slice store offset _) i = indexBytes (bytes store) (offset + i)

readScalar :: Unboxed a => Row a -> Int -> IO a
readScalar (Slice store offset _) i = readBytes (bytes store) (offset + i)

writeScalar :: Unboxed a => Row a -> Int -> a -> IO ()
writeScalar (Slice store offset _) i x = writeBytes (bytes store) (offset + i) x

moveScalars :: forall a. Unboxed a => Row a -> Row a -> IO ()
moveScalars (Slice target i _) (Slice source j n) = case width :: Width a of
  Width each -> primBytesMove (bytes source) (j * each) (n * each) (bytes target) (i * each)

instance Unbox Int where
  newRow = newScalars 'q'
  indexRow = indexScalar
  readRow = readScalar
  writeRow = writeScalar
  moveRow = moveScalars

instance Unbox Word where
  newRow = newScalars 'Q'
  indexRow = indexScalar
  readRow = readScalar
  writeRow = writeScalar
  moveRow = moveScalars

instance Unbox Double where
  newRow = newScalars 'd'
  indexRow = indexScalar
  readRow = readScalar
  writeRow = writeScalar
  moveRow = moveScalars

instance Unbox Float where
  newRow = newScalars 'f'
  indexRow = indexScalar
  readRow = readScalar
  writeRow = writeScalar
  moveRow = moveScalars

instance Unbox Char where
  newRow = newScalars 'c'
  indexRow = indexScalar
  readRow = readScalar
  writeRow = writeScalar
  moveRow = moveScalars

instance Unbox Bool where
  newRow = newScalars '?'
  indexRow = indexScalar
  readRow = readScalar
  writeRow = writeScalar
  moveRow = moveScalars

instance Unbox Int8 where
  newRow = newScalars 'b'
  indexRow = indexScalar
  readRow = readScalar
  writeRow = writeScalar
  moveRow = moveScalars

instance Unbox Int16 where
  newRow = newScalars 'h'
  indexRow = indexScalar
  readRow = readScalar
  writeRow = writeScalar
  moveRow = moveScalars

instance Unbox Int32 where
  newRow = newScalars 'i'
  indexRow = indexScalar
  readRow = readScalar
  writeRow = writeScalar
  moveRow = moveScalars

instance Unbox Int64 where
  newRow = newScalars 'q'
  indexRow = indexScalar
  readRow = readScalar
  writeRow = writeScalar
  moveRow = moveScalars

instance Unbox Word8 where
  newRow = newScalars 'B'
  indexRow = indexScalar
  readRow = readScalar
  writeRow = writeScalar
  moveRow = moveScalars

instance Unbox Word16 where
  newRow = newScalars 'H'
  indexRow = indexScalar
  readRow = readScalar
  writeRow = writeScalar
  moveRow = moveScalars

instance Unbox Word32 where
  newRow = newScalars 'I'
  indexRow = indexScalar
  readRow = readScalar
  writeRow = writeScalar
  moveRow = moveScalars

instance Unbox Word64 where
  newRow = newScalars 'Q'
  indexRow = indexScalar
  readRow = readScalar
  writeRow = writeScalar
  moveRow = moveScalars
