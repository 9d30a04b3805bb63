-- | Building a lazy ByteString from pieces, with appends that take constant time.
module Data.ByteString.Builder
  ( Builder, toLazyByteString, stringUtf8, hPutBuilder, writeFile, byteString, byteStringHex, lazyByteString
  , lazyByteStringHex, char7, char8, charUtf8, string7, string8, intDec, integerDec, wordDec, wordHex, int8, int8Dec
  , int8HexFixed, int16BE, int16LE, int16Dec, int16HexFixed, int32BE, int32LE, int32Dec, int32HexFixed, int64BE, int64LE
  , int64Dec, int64HexFixed, word8, word8Dec, word8Hex, word8HexFixed, word16BE, word16LE, word16Dec, word16Hex
  , word16HexFixed, word32BE, word32LE, word32Dec, word32Hex, word32HexFixed, word64BE, word64LE, word64Dec, word64Hex
  , word64HexFixed, floatBE, floatLE, floatHexFixed, floatDec, doubleBE, doubleLE, doubleHexFixed, doubleDec
  ) where

import Data.Int
import Data.Word
import Needful.Base
import Needful.ByteString.Builder
import qualified Needful.ByteString.Lazy as Lazy
import Needful.ByteString.Type (ByteString)
import Needful.FloatBits
import Needful.Packed.Block (noBytes)
import qualified Needful.Packed.Builder as Packed
import Needful.Packed.Class (Bytes, unpacked)
import qualified Needful.Packed.Handle as Handle

hPutBuilder :: Handle -> Builder -> IO ()
hPutBuilder h b = Handle.hPutStr h (toLazyByteString b)

writeFile :: FilePath -> Builder -> IO ()
writeFile path b = Handle.writeFile path (toLazyByteString b)

byteString, byteStringHex :: ByteString -> Builder
byteString t = Builder (Packed.inserted t)
byteStringHex t = foldMap word8HexFixed (unpacked t)

lazyByteString, lazyByteStringHex :: Lazy.ByteString -> Builder
lazyByteString t = Builder (Packed.inserted t)
lazyByteStringHex t = foldMap word8HexFixed (unpacked t)

char7, char8, charUtf8 :: Char -> Builder
char7 c = char8 (primIntToChar (primIntAnd (ord c) 127))
char8 c = Builder (Packed.element (noBytes :: Bytes) c)
charUtf8 c = stringUtf8 [c]

string7, string8 :: String -> Builder
string7 s = foldMap char7 s
string8 s = foldMap char8 s

intDec :: Int -> Builder
intDec n = Builder (Packed.decimalInt n)

integerDec :: Integer -> Builder
integerDec n = Builder (Packed.decimalInteger n)

wordDec, wordHex :: Word -> Builder
wordDec = decimal
wordHex = hexadecimal

int8, int8Dec, int8HexFixed :: Int8 -> Builder
int8 = bigEndian 1
int8Dec = decimal
int8HexFixed = fixedHexadecimal 2

int16BE, int16LE, int16Dec, int16HexFixed :: Int16 -> Builder
int16BE = bigEndian 2
int16LE = littleEndian 2
int16Dec = decimal
int16HexFixed = fixedHexadecimal 4

int32BE, int32LE, int32Dec, int32HexFixed :: Int32 -> Builder
int32BE = bigEndian 4
int32LE = littleEndian 4
int32Dec = decimal
int32HexFixed = fixedHexadecimal 8

int64BE, int64LE, int64Dec, int64HexFixed :: Int64 -> Builder
int64BE = bigEndian 8
int64LE = littleEndian 8
int64Dec = decimal
int64HexFixed = fixedHexadecimal 16

word8, word8Dec, word8Hex, word8HexFixed :: Word8 -> Builder
word8 = bigEndian 1
word8Dec = decimal
word8Hex = hexadecimal
word8HexFixed = fixedHexadecimal 2

word16BE, word16LE, word16Dec, word16Hex, word16HexFixed :: Word16 -> Builder
word16BE = bigEndian 2
word16LE = littleEndian 2
word16Dec = decimal
word16Hex = hexadecimal
word16HexFixed = fixedHexadecimal 4

word32BE, word32LE, word32Dec, word32Hex, word32HexFixed :: Word32 -> Builder
word32BE = bigEndian 4
word32LE = littleEndian 4
word32Dec = decimal
word32Hex = hexadecimal
word32HexFixed = fixedHexadecimal 8

word64BE, word64LE, word64Dec, word64Hex, word64HexFixed :: Word64 -> Builder
word64BE = bigEndian 8
word64LE = littleEndian 8
word64Dec = decimal
word64Hex = hexadecimal
word64HexFixed = fixedHexadecimal 16

floatBE, floatLE, floatHexFixed, floatDec :: Float -> Builder
floatBE x = word32BE (fromIntegral (floatBits x))
floatLE x = word32LE (fromIntegral (floatBits x))
floatHexFixed x = word32HexFixed (fromIntegral (floatBits x))
floatDec x = string7 (show x)

doubleBE, doubleLE, doubleHexFixed, doubleDec :: Double -> Builder
doubleBE x = word64BE (fromIntegral (doubleBits x))
doubleLE x = word64LE (fromIntegral (doubleBits x))
doubleHexFixed x = word64HexFixed (fromIntegral (doubleBits x))
doubleDec x = string7 (show x)

decimal, hexadecimal :: Integral a => a -> Builder
decimal n = integerDec (toInteger n)
hexadecimal !n = fixedHexadecimal (max 1 ((67 - primIntLeadingZeros (fromIntegral n)) `quot` 4)) n

-- | From a count of bytes or of digits.
bigEndian, littleEndian, fixedHexadecimal :: Integral a => Int -> a -> Builder
bigEndian count n = fixed count (\i -> primIntShiftRight (fromIntegral n) (8 * (count - 1 - i)))
littleEndian count n = fixed count (\i -> primIntShiftRight (fromIntegral n) (8 * i))
fixedHexadecimal count n =
  fixed count (\i -> digit (primIntAnd (primIntShiftRight (fromIntegral n) (4 * (count - 1 - i))) 15))
  where
    digit :: Int -> Int
    digit !d = if d < 10 then ord '0' + d else ord 'a' + d - 10

-- | So many bytes, by their positions.
fixed :: Int -> (Int -> Int) -> Builder
fixed count byte = Builder $ Packed.bounded count $ \buffer at ->
  forM_ [0 .. count - 1] (\i -> primBytesWrite8 buffer (at + i) (byte i)) >> (return $! at + count)
