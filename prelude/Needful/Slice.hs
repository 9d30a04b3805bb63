-- | A stretch of an array or of bytes. Text, ByteString and Vector are all this, so a part of one shares its store.
module Needful.Slice (Slice (..), extent, within, prefix, suffix, clamped) where

-- | The store, an offset and a length. @kind@ says what the store holds.
{-# ELEMENTS Slice store offset count = elements (slice offset count store) #-}
data Slice store kind = Slice !store !Int !Int

type role Slice representational representational

extent :: Slice store kind -> Int
extent (Slice _ _ n) = n

-- | Like the next two, it does not check its bounds.
within :: Int -> Int -> Slice store kind -> Slice store kind
within i n (Slice store offset _) = Slice store (offset + i) n

-- | What comes before a position, and what comes from it on.
prefix, suffix :: Int -> Slice store kind -> Slice store kind
prefix i (Slice store offset _) = Slice store offset i
suffix i (Slice store offset n) = Slice store (offset + i) (n - i)

-- | The nearest position that the slice has.
clamped :: Int -> Slice store kind -> Int
clamped !i (Slice _ _ n)
  | i < 0 = 0
  | i > n = n
  | otherwise = i
