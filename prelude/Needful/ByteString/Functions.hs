-- | The functions that ByteString has, and Text lacks.
module Needful.ByteString.Functions where

import Needful.Base
import Needful.ByteString.Type
import Needful.Packed.Block
import Needful.Packed.Class
import Needful.Slice

-- | The usual number, of up to 18 digits within one block, is read in one loop with no 'Integer'.
readInt :: forall t. Holds Char t => t -> Maybe (Int, t)
readInt !t = case firstBlock t of
  Slice store offset n
    | n == 0 -> Nothing
    | otherwise ->
        let !sign = primBytesIndexWord8 store offset
            !start = if sign == 45 || sign == 43 then 1 else 0

            go :: Int -> Int -> Maybe (Int, t)
            go !total !i
              | i < n, !digit <- primBytesIndexWord8 store (offset + i) - 48, digit >= 0, digit <= 9 =
                  go (total * 10 + digit) (i + 1)
              | i > 18 || i == n && not (hasOneBlock t) = readBounded t
              | i == start = Nothing
              | otherwise =
                  let { !value = if sign == 45 then negate total else total; !rest = dropFirst i t }
                   in Just (value, rest)
         in go 0 start

{-# NOINLINE readBounded #-}
readBounded :: (Holds Char t, Integral a) => t -> Maybe (a, t)
readBounded t = readInteger t >>= narrowed

-- | With no sign but a plus.
readUnsigned :: (Holds Char t, Integral a) => t -> Maybe (a, t)
readUnsigned !t = case viewFirst t of
  Just ('-', _) -> Nothing
  _ -> readBounded t

narrowed :: Integral a => (Integer, t) -> Maybe (a, t)
narrowed (n, rest) = let !value = fromInteger n in if toInteger value == n then Just (value, rest) else Nothing

readInteger :: forall t. Holds Char t => t -> Maybe (Integer, t)
readInteger !t = case viewFirst t of
  Just ('-', rest) -> digits negate rest
  Just ('+', rest) -> digits id rest
  _ -> digits id t
  where
    digits :: (Integer -> Integer) -> t -> Maybe (Integer, t)
    digits sign unsigned = case spanFirst (\c -> c >= '0' && c <= '9') unsigned of
      (front, rest) -> if isEmpty front then Nothing else let !n = sign (value front) in Just (n, rest)

    value :: t -> Integer
    value front
      | size front <= 18 = toInteger (foldLeft (\n c -> n * 10 + ord c - 48) 0 front)
      | otherwise = primIntegerParse 10 (evaluatedText (unpacked front))

unfoldrN :: Codec Octets e => Int -> (s -> Maybe (e, s)) -> s -> (ByteString, Maybe s)
unfoldrN limit step seed =
  case unfoldBlock (max 0 (min 4096 limit)) limit step seed of (!b, rest) -> (ByteString b, rest)

-- | By counting.
sort :: ByteString -> ByteString
sort (ByteString !b) = ByteString $ created (extent b) $ \store ->
  primBytesNew 256 8 >>= \counts -> tally counts 0 >> spread store counts 0 0
  where
    tally :: PrimBytes -> Int -> IO ()
    tally !counts !i = when (i < extent b) $ do
      n <- primBytesReadInt counts (byteAt b i)
      primBytesWriteInt counts (byteAt b i) (n + 1)
      tally counts (i + 1)

    spread :: PrimBytes -> PrimBytes -> Int -> Int -> IO ()
    spread !store !counts !byte !at = when (at < extent b) $ do
      n <- primBytesReadInt counts byte
      forM_ [at .. at + n - 1] (\i -> primBytesWrite8 store i byte)
      spread store counts (byte + 1) (at + n)

isValidUtf8 :: ByteString -> Bool
isValidUtf8 (ByteString (Slice store offset n)) = primBytesValidStart store offset n == n
