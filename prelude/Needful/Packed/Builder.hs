-- | The builder of both packages. It fills a buffer, and gives it up as a chunk when it is full.
module Needful.Packed.Builder
  ( Builder, built, bounded, element, elements, inserted, flushed, decimalInt, decimalInteger
  ) where

import Needful.Base
import Needful.Packed.Block
import Needful.Packed.Chunks (Chunks (..), chunk)
import Needful.Packed.Class
import Needful.Slice

-- | The rest of the output, given a buffer, its size and how much of it is used.
type Rest k = PrimBytes -> Int -> Int -> IO (Chunks k)

newtype Builder k = Builder (Rest k -> Rest k)

running :: Builder k -> Rest k -> Rest k
running (Builder write) rest !buffer !room !used = write rest buffer room used

instance Semigroup (Builder k) where
  a <> b = Builder (\rest buffer room used -> running a (running b rest) buffer room used)

instance Monoid (Builder k) where
  mempty = Builder id

-- | From the size of the first buffer.
built :: Int -> Builder k -> Chunks k
built !room builder = primPerform (primBytesNew room 1 >>= \buffer -> running builder finish buffer room 0)
  where
    finish :: Rest j
    finish buffer _ used = return $! chunk (Slice buffer 0 used) End

-- | Ends the chunk. Buffers double up to a limit, so that short output stays small.
flushed :: Builder k
flushed = Builder (\rest buffer room used -> emit buffer used (if used > room `quot` 2 then 2 * room else room) id rest)

emit :: PrimBytes -> Int -> Int -> (Chunks k -> Chunks k) -> Rest k -> IO (Chunks k)
emit !buffer !used !wanted between rest = do
  let !room = max 128 (min 32768 wanted)
  later <- primInterleave (primBytesNew room 1 >>= \next -> rest next room 0)
  return (chunk (Slice buffer 0 used) (between later))

-- | A write of at most so many bytes, up to 128, that gives the position after them.
bounded :: Int -> (PrimBytes -> Int -> IO Int) -> Builder k
bounded most write = Builder go
  where
    go :: Rest j -> Rest j
    go rest !buffer !room !used
      | used + most <= room = write buffer used >>= \end -> rest buffer room end
      | otherwise = emit buffer used (2 * room) id (go rest)

-- | In the encoding of the block, which is not evaluated.
element :: forall j e k. Codec j e => Block j -> e -> Builder k
element _ x = bounded 4 (\buffer at -> putElement (Slice buffer 0 0 :: Block j) at x)

elements :: Codec j e => Block j -> [e] -> Builder k
elements encoding xs = foldr (\x rest -> element encoding x <> rest) mempty xs

-- | A long block becomes a chunk as it is, and a short one is copied.
inserted :: Packed t => t -> Builder k
inserted t = foldr (\b rest -> block b <> rest) mempty (blocks t)
  where
    block :: Bytes -> Builder j
    block b@(Slice store offset n) = Builder $ \rest buffer room used ->
      if used + n <= room
        then primBytesMove store offset n buffer used >> rest buffer room (used + n)
        else emit buffer used (2 * room) (Chunk (recoded b)) rest

decimalInt :: Int -> Builder k
decimalInt n = bounded 20 (\buffer at -> primBytesWriteDecimal buffer at n)

decimalInteger :: Integer -> Builder k
decimalInteger n
  | abs n <= toInteger (maxBound :: Int) = decimalInt (fromInteger n)
  | otherwise = elements (noBytes :: Bytes) (show n)
