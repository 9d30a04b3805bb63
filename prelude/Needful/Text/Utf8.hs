-- | How Text stores its characters.
module Needful.Text.Utf8 (Utf8, sequenceLength, utf16Units) where

import Needful.Base
import Needful.Packed.Block
import Needful.Packed.Class
import Needful.Slice

data Utf8

-- | From its first byte.
sequenceLength :: Int -> Int
sequenceLength !byte
  | byte < 0x80 = 1
  | byte < 0xe0 = 2
  | byte < 0xf0 = 3
  | otherwise = 4

instance Encoding Utf8 where
  isText _ = True
  widest _ = 4
  after b i = i + sequenceLength (byteAt b i)
  before !b !i = if primIntAnd (byteAt b (i - 1)) 0xc0 == 0x80 then before b (i - 1) else i - 1
  elementCount (Slice store offset n) = primBytesCharacters store offset n
  skipped count !b = go count 0
    where
      go :: Int -> Int -> Int
      go !n !i = if n <= 0 || i >= extent b then i else go (n - 1) (after b i)
  skippedBack count !b = go count (extent b)
    where
      go :: Int -> Int -> Int
      go !n !i = if n <= 0 || i <= 0 then i else go (n - 1) (before b i)

instance Codec Utf8 Char where
  elementAt !b !i = let !byte = byteAt b i in primIntToChar (if byte < 0x80 then byte else decoded b i byte)
  putElement (Slice store _ _) !i !c
    | c < '\x80' = primBytesWrite8 store i (ord c) >> (return $! i + 1)
    | otherwise = encoded store i (ord c)

decoded :: Block Utf8 -> Int -> Int -> Int
decoded !b !start !byte = go (primIntAnd byte (primIntShiftRight 0x7f n)) (start + 1)
  where
    !n = sequenceLength byte

    go :: Int -> Int -> Int
    go !code !i = if i == start + n then code else go (code * 64 + byteAt b i - 0x80) (i + 1)

-- | Text cannot hold a surrogate, and has the replacement character in its place.
encoded :: PrimBytes -> Int -> Int -> IO Int
encoded !store !start !code
  | code < 0x800 = go 0xc0 1 start
  | code >= 0xd800 && code < 0xe000 = encoded store start 0xfffd
  | code < 0x10000 = go 0xe0 2 start
  | otherwise = go 0xf0 3 start
  where
    go :: Int -> Int -> Int -> IO Int
    go !mark !left !i
      | left < 0 = return i
      | otherwise = do
          primBytesWrite8 store i (mark + primIntAnd (primIntShiftRight code (6 * left)) 0x3f)
          go 0x80 (left - 1) (i + 1)

-- | A strict left fold over the one or two units that a character takes in UTF-16.
utf16Units :: (r -> Int -> r) -> r -> Char -> r
utf16Units f !z !c
  | c < '\x10000' = f z (ord c)
  | otherwise = let { !n = ord c - 0x10000; !next = f z (0xd800 + n `quot` 0x400) } in f next (0xdc00 + n `rem` 0x400)
