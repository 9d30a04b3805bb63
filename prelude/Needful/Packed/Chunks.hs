-- | The lazy types: a lazy list of blocks.
module Needful.Packed.Chunks
  ( Chunks (..), chunk, fromChunks, toChunks, foldrChunks, foldlChunks, cycle, repeat, iterate
  ) where

import Needful.Base
import Needful.Packed.Block
import Needful.Packed.Class
import Needful.Slice

-- | No block is empty.
data Chunks k = End | Chunk !(Block k) (Chunks k)

chunk :: Block k -> Chunks k -> Chunks k
chunk !b rest = if extent b == 0 then rest else Chunk b rest

fromChunks :: (Packed s, Packed t) => [s] -> t
fromChunks ss = fromBlocks (concatMap blocks ss)

toChunks :: (Packed t, Packed s) => t -> [s]
toChunks t = map (\b -> fromBlocks [b]) (blocks t)

foldrChunks :: (Packed t, Packed s) => (s -> a -> a) -> a -> t -> a
foldrChunks f z t = foldr f z (toChunks t)

foldlChunks :: (Packed t, Packed s) => (a -> s -> a) -> a -> t -> a
foldlChunks f z t = foldl' f z (toChunks t)

cycle :: Packed t => t -> t
cycle !t = if isEmpty t then emptyError t "cycle" else let whole = t <> whole in whole

repeat :: Holds e t => e -> t
repeat x = cycle (packed (replicate 128 x))

-- | In the bytestring package it starts from @f x@.
iterate :: forall e t. Holds e t => (e -> e) -> e -> t
iterate f x = unfolded (\y -> Just (y, f y)) (if holdsText (mempty :: t) then x else f x)

foldBlocks :: (Block k -> r -> r) -> r -> Chunks k -> r
foldBlocks _ z End = z
foldBlocks f z (Chunk b rest) = f b (foldBlocks f z rest)

foldBlocksLeft :: (r -> Block k -> r) -> r -> Chunks k -> r
foldBlocksLeft _ !z End = z
foldBlocksLeft f !z (Chunk b rest) = foldBlocksLeft f (f z b) rest

-- | Splits in the first block whose own split leaves something behind.
splitWith :: (Block k -> (Block k, Block k)) -> Chunks k -> (Chunks k, Chunks k)
splitWith _ End = (End, End)
splitWith split (Chunk b rest) = case split b of
  (front, back)
    | extent back > 0 -> let !start = chunk front End in (start, Chunk back rest)
    | otherwise -> let (more, end) = splitWith split rest in (Chunk b more, end)

byteCount :: Chunks k -> Int
byteCount t = foldBlocksLeft (\n b -> n + extent b) 0 t

splitBytes :: Int -> Chunks k -> (Chunks k, Chunks k)
splitBytes !n t | n <= 0 = (End, t)
splitBytes _ End = (End, End)
splitBytes n (Chunk b rest)
  | n < extent b = (Chunk (prefix n b) End, Chunk (suffix n b) rest)
  | otherwise = let (more, end) = splitBytes (n - extent b) rest in (Chunk b more, end)

instance Eq (Chunks k) where
  a == b = compare a b == EQ

instance Ord (Chunks k) where
  compare End End = EQ
  compare End _ = LT
  compare _ End = GT
  compare (Chunk a as) (Chunk b bs) =
    let !n = min (extent a) (extent b)
     in compare (prefix n a) (prefix n b) <> suspended (compare (chunk (suffix n a) as) (chunk (suffix n b) bs))

instance Semigroup (Chunks k) where
  a <> b = foldBlocks Chunk b a
  stimes count t
    | count < 0 = errorWithoutStackTrace "stimes: non-negative multiplier expected"
    | otherwise = case t of
        End -> End
        -- Short text is repeated within a block, so that the chunks are not tiny.
        Chunk b End | extent b < 64, count >= 128 ->
          stimes (count `quot` 128) (Chunk (stimes (128 :: Int) b) End) <> stimes (count `rem` 128) t
        _ -> if count == 0 then End else t <> stimes (count - 1) t

instance Monoid (Chunks k) where
  mempty = End

instance Encoding k => Packed (Chunks k) where
  origin _ = if isText (noBytes :: Block k) then LazyText else LazyBytes
  isEmpty End = True
  isEmpty _ = False
  size t = foldBlocksLeft (\n b -> n + size b) 0 t
  splitAfter !n t | n <= 0 = (End, t)
  splitAfter _ End = (End, End)
  splitAfter n (Chunk b rest) = case splitAfter n b of
    (front, back)
      | extent back > 0 -> (Chunk front End, Chunk back rest)
      | otherwise -> let (more, end) = splitAfter (n - size b) rest in (Chunk b more, end)
  splitBeforeLast !n t = trail t (dropFirst n t)
    where
      -- The second is ahead by @n@ elements, so the front comes out before the end is reached.
      trail :: Chunks k -> Chunks k -> (Chunks k, Chunks k)
      trail behind End = (End, behind)
      trail behind (Chunk b ahead) = case splitAfter (size b) behind of
        (front, back) -> let (more, end) = trail back ahead in (front <> more, end)
  dropFirst !n t | n <= 0 = t
  dropFirst _ End = End
  dropFirst n (Chunk b rest) =
    let !back = dropFirst n b in if extent back > 0 then Chunk back rest else dropFirst (n - size b) rest
  backwards t = foldBlocksLeft (\done b -> Chunk (backwards b) done) End t
  breakByte byte t = splitWith (breakByte byte) t
  breakBefore needle haystack = search haystack
    where
      whole :: Block k
      !whole = fromBlocks (blocks needle)

      -- An occurrence that starts in a block may end in those after it.
      search :: Chunks k -> (Chunks k, Chunks k)
      search End = (End, End)
      search t@(Chunk b rest) = case breakBefore whole b of
        (front, back) | extent back > 0 -> splitBytes (extent front) t
        _ ->
          let !edge = max 0 (extent b - extent whole + 1)
              !seam = fromBlocks (recoded (suffix edge b) : blocks (fst (splitBytes (extent whole - 1) rest)))
           in case breakBefore whole seam of
                (front, back) | extent back > 0 -> splitBytes (edge + extent front) t
                _ -> let (more, end) = search rest in (Chunk b more, end)
  withoutPrefix End t = Just t
  withoutPrefix _ End = Nothing
  withoutPrefix (Chunk a as) (Chunk b bs) =
    let !n = min (extent a) (extent b)
     in if prefix n a == prefix n b then withoutPrefix (chunk (suffix n a) as) (chunk (suffix n b) bs) else Nothing
  withoutSuffix !a !t = case splitBytes (byteCount t - byteCount a) t of
    (front, back) -> if a == back then Just front else Nothing
  blocks t = foldBlocks (\b rest -> recoded b : rest) [] t
  fromBlocks bs = foldr (\b rest -> chunk (recoded b) rest) End bs
  firstBlock End = noBytes
  firstBlock (Chunk b _) = recoded b
  hasOneBlock (Chunk _ (Chunk _ _)) = False
  hasOneBlock _ = True

instance Codec k e => Holds e (Chunks k) where
  unfolded step start = go 32 start
    where
      go !n seed = case unfoldBlock n n step seed of
        (b, Nothing) -> chunk b End
        (b, Just next) -> Chunk b (go (min 4096 (2 * n)) next)
  alone x = Chunk (alone x) End
  viewFirst End = Nothing
  viewFirst (Chunk b rest) = case viewFirst b of
    Just (x, back) -> Just (x, chunk back rest)
    Nothing -> Nothing
  viewLast End = Nothing
  viewLast t = let (front, end) = splitBeforeLast 1 t in Just (front, head (unpacked end))
  foldRight f z t = foldBlocks (\b rest -> foldRight f rest b) z t
  foldLeft f z t = foldBlocksLeft (foldLeft f) z t
  spanFirst p t = splitWith (spanFirst p) t
  spanLast p = go End
    where
      -- What passes the test is held back, last block first, until something fails it or the text ends.
      go :: Chunks k -> Chunks k -> (Chunks k, Chunks k)
      go !held End = (End, released held End)
      go !held (Chunk b rest) = case spanLast p b of
        (front, back)
          | extent front == 0 -> go (Chunk b held) rest
          | otherwise -> let (more, end) = go (chunk back End) rest in (released held (Chunk front more), end)

      released :: Chunks k -> Chunks k -> Chunks k
      released held rest = foldBlocksLeft (flip Chunk) rest held
  dropFirstWhile _ End = End
  dropFirstWhile p (Chunk b rest) =
    let !back = dropFirstWhile p b in if extent back > 0 then Chunk back rest else dropFirstWhile p rest
  mapped f t = foldBlocks (\b rest -> Chunk (mapped f b) rest) End t
  filtered p t = foldBlocks (\b rest -> chunk (filtered p b) rest) End t
