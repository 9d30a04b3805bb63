-- | Unsigned integers of fixed sizes, which wrap around.
module Data.Word
  ( Word, Word8, Word16, Word32, Word64
  , byteSwap16, byteSwap32, byteSwap64, bitReverse8, bitReverse16, bitReverse32, bitReverse64
  ) where

import Data.Bits
import Needful.Base
import Needful.Narrow

{-# DISPLAY Word8 n = n #-}
newtype Word8 = Word8 (Narrow Unsigned8)
  deriving (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits)

{-# DISPLAY Word16 n = n #-}
newtype Word16 = Word16 (Narrow Unsigned16)
  deriving (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits)

{-# DISPLAY Word32 n = n #-}
newtype Word32 = Word32 (Narrow Unsigned32)
  deriving (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits)

{-# DISPLAY Word64 n = n #-}
newtype Word64 = Word64 Word
  deriving (Eq, Ord, Bounded, Ix, Num, Real, Integral, Bits, FiniteBits)

instance Enum Word64 where
  succ x = checkedSucc "Word64" x
  pred x = checkedPred "Word64" x
  toEnum n = checkedToEnum "Word64" n
  fromEnum x = checkedFromEnum "Word64" x
  enumFrom x = enumFromToByOne x maxBound
  enumFromThen x y = enumFromThenToBound x y
  enumFromTo x limit = enumFromToByOne x limit
  enumFromThenTo x y limit = enumFromThenToWhole x y limit

instance Show Word8 where showsPrec p x = showsPrec p (toInteger x)
instance Show Word16 where showsPrec p x = showsPrec p (toInteger x)
instance Show Word32 where showsPrec p x = showsPrec p (toInteger x)
instance Show Word64 where showsPrec p x = showsPrec p (toInteger x)

instance Read Word8 where { readsPrec _ = readsInteger; readPlain = readPlainInteger }
instance Read Word16 where { readsPrec _ = readsInteger; readPlain = readPlainInteger }
instance Read Word32 where { readsPrec _ = readsInteger; readPlain = readPlainInteger }
instance Read Word64 where { readsPrec _ = readsInteger; readPlain = readPlainInteger }

byteSwap16 :: Word16 -> Word16
byteSwap16 x = reverseGroups 8 x

byteSwap32 :: Word32 -> Word32
byteSwap32 x = reverseGroups 8 x

byteSwap64 :: Word64 -> Word64
byteSwap64 x = reverseGroups 8 x

bitReverse8 :: Word8 -> Word8
bitReverse8 x = reverseGroups 1 x

bitReverse16 :: Word16 -> Word16
bitReverse16 x = reverseGroups 1 x

bitReverse32 :: Word32 -> Word32
bitReverse32 x = reverseGroups 1 x

bitReverse64 :: Word64 -> Word64
bitReverse64 x = reverseGroups 1 x

-- | Reverses the order of groups of the given number of bits.
reverseGroups :: (FiniteBits a, Num a) => Int -> a -> a
reverseGroups size !x = foldl' append 0 [0, size .. finiteBitSize x - 1]
  where
    append done position = shiftL done size .|. shiftR x position .&. (bit size - 1)
