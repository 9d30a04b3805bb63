-- | The strict types: one slice of bytes.
module Needful.Packed.Block (Encoding (..), Codec (..), noBytes, byteAt, created, copied, unfoldBlock) where

import Needful.Base
import Needful.Packed.Class
import Needful.Slice

-- | Where elements begin. A position counts bytes from the start of the slice.
class Encoding k where
  -- | Like the next, it does not evaluate its argument.
  isText :: Block k -> Bool
  widest :: Block k -> Int
  after, before :: Block k -> Int -> Int
  elementCount :: Block k -> Int
  -- | The position after so many elements, and the one before so many at the end.
  skipped, skippedBack :: Int -> Block k -> Int

class Encoding k => Codec k e where
  elementAt :: Block k -> Int -> e
  -- | Writes into a block that is being built, and gives the next position.
  putElement :: Block k -> Int -> e -> IO Int

instance Encoding Octets where
  isText _ = False
  widest _ = 1
  after _ i = i + 1
  before _ i = i - 1
  elementCount = extent
  skipped n b = clamped n b
  skippedBack n b = extent b - clamped n b

instance Codec Octets Char where
  elementAt b i = primIntToChar (byteAt b i)
  putElement (Slice store _ _) i c = primBytesWrite8 store i (ord c) >> (return $! i + 1)

byteAt :: Block k -> Int -> Int
byteAt (Slice store offset _) i = primBytesIndexWord8 store (offset + i)

noBytes :: Block k
noBytes = Slice emptyStore 0 0

emptyStore :: PrimBytes
emptyStore = primPerform (primBytesNew 0 1 :: IO PrimBytes)

-- | A block of so many bytes, as the action leaves them.
created :: Int -> (PrimBytes -> IO ()) -> Block k
created !n fill = primPerform (primBytesNew n 1 >>= \store -> fill store >> (return $! Slice store 0 n))

-- | It shares nothing, and so lets a larger store be collected.
copied :: Block k -> Block k
copied (Slice store offset n) = created n (\copy -> primBytesMove store offset n copy 0)

-- | From a guess at the bytes needed and a limit on the elements. It gives the seed too, if the limit stopped it.
unfoldBlock :: forall k e s. Codec k e => Int -> Int -> (s -> Maybe (e, s)) -> s -> (Block k, Maybe s)
unfoldBlock !guess !limit step start =
  primPerform (primBytesNew (guess + spare) 1 >>= \store -> fill store guess 0 limit start)
  where
    spare :: Int
    !spare = widest (noBytes :: Block k)

    fill :: PrimBytes -> Int -> Int -> Int -> s -> IO (Block k, Maybe s)
    fill !store !room !used !left seed
      | left <= 0 = finish store room used (Just seed)
      | used > room = do
          larger <- primBytesNew (2 * used + spare) 1
          primBytesMove store 0 used larger 0
          fill larger (2 * used) used left seed
      | otherwise = case step seed of
          Nothing -> finish store room used Nothing
          Just (x, next) ->
            putElement (Slice store 0 0 :: Block k) used x >>= \end -> fill store room end (left - 1) next

    finish :: PrimBytes -> Int -> Int -> Maybe s -> IO (Block k, Maybe s)
    finish !store !room !used seed =
      let !block = if room > 2 * used + 64 then copied (Slice store 0 used) else Slice store 0 used
       in return (block, seed)

splitBytes :: Int -> Block k -> (Block k, Block k)
splitBytes !i !b = let { !front = prefix i b; !back = suffix i b } in (front, back)

-- | The position of the first element that fails the test.
scanned :: Codec k e => (e -> Bool) -> Block k -> Int
scanned p !b = go 0
  where
    go :: Int -> Int
    go !i = if i < extent b && p (elementAt b i) then go (after b i) else i

instance Eq (Slice PrimBytes k) where
  a == b = extent a == extent b && compare a b == EQ

-- UTF-8 sorts as its characters do.
instance Ord (Slice PrimBytes k) where
  compare (Slice a i m) (Slice b j n) = primBytesCompare a i m b j n

instance Semigroup (Slice PrimBytes k) where
  left@(Slice a i m) <> right@(Slice b j n)
    | m == 0 = right
    | n == 0 = left
    | otherwise = created (m + n) (\store -> primBytesMove a i m store 0 >> primBytesMove b j n store m)
  sconcat bs = mconcat (toList bs)
  stimes count (Slice source offset n)
    | count < 0 = errorWithoutStackTrace "stimes: non-negative multiplier expected"
    | count == 0 || n == 0 = noBytes
    | otherwise =
        let !total = fromInteger (min (toInteger (maxBound :: Int)) (toInteger count * toInteger n))
         in created total (\store -> primBytesMove source offset n store 0 >> primBytesRepeat store n)

instance Monoid (Slice PrimBytes k) where
  mempty = noBytes
  mconcat [b] = b
  mconcat !bs = created (foldl' (\total b -> total + extent b) 0 bs) (\store -> fill store 0 bs)
    where
      fill :: PrimBytes -> Int -> [Block j] -> IO ()
      fill !_ !_ [] = return ()
      fill store at (Slice source offset n : rest) = primBytesMove source offset n store at >> fill store (at + n) rest

instance Encoding k => Packed (Slice PrimBytes k) where
  origin b = if isText b then StrictText else StrictBytes
  isEmpty b = extent b == 0
  size b = elementCount b
  splitAfter n !b = splitBytes (skipped n b) b
  splitBeforeLast n !b = splitBytes (skippedBack n b) b
  dropFirst n !b = suffix (skipped n b) b
  backwards !b = created (extent b) (\store -> each store 0)
    where
      each :: PrimBytes -> Int -> IO ()
      each !store !i = when (i < extent b) (let !end = after b i in element store i end (extent b - end))

      element :: PrimBytes -> Int -> Int -> Int -> IO ()
      element !store !i !end !at
        | i == end = each store end
        | otherwise = primBytesWrite8 store at (byteAt b i) >> element store (i + 1) end (at + 1)
  breakByte byte b@(Slice store offset n) = splitBytes (primBytesUntil store offset n byte) b
  breakBefore (Slice needle j m) b@(Slice store offset n) =
    let !i = primBytesSearch store offset n needle j m in splitBytes (if i < 0 then n else i) b
  withoutPrefix !a !b
    | extent a <= extent b && a == prefix (extent a) b = Just $! suffix (extent a) b
    | otherwise = Nothing
  withoutSuffix !a !b
    | extent a <= extent b && a == suffix (extent b - extent a) b = Just $! prefix (extent b - extent a) b
    | otherwise = Nothing
  blocks !b = if extent b == 0 then [] else [recoded b]
  fromBlocks bs = recoded (mconcat bs)
  firstBlock b = recoded b
  hasOneBlock _ = True

instance Codec k e => Holds e (Slice PrimBytes k) where
  unfolded step seed = fst (unfoldBlock 15 maxBound step seed)
  alone x = primPerform $ do
    store <- primBytesNew (widest (noBytes :: Block k)) 1
    n <- putElement (Slice store 0 0 :: Block k) 0 x
    return $! Slice store 0 n
  viewFirst !b
    | extent b == 0 = Nothing
    | otherwise = let { !x = elementAt b 0; !rest = suffix (after b 0) b } in Just (x, rest)
  viewLast !b
    | extent b == 0 = Nothing
    | otherwise = let { !i = before b (extent b); !x = elementAt b i; !rest = prefix i b } in Just (rest, x)
  foldRight f z !b = go 0
    where go !i = if i < extent b then let !x = elementAt b i in f x (go (after b i)) else z
  foldLeft f z !b = go z 0
    where go !total !i = if i < extent b then let !x = elementAt b i in go (f total x) (after b i) else total
  spanFirst p !b = splitBytes (scanned p b) b
  spanLast p !b = go (extent b)
    where
      go :: Int -> (Block k, Block k)
      go !i = if i > 0 && p (elementAt b (before b i)) then go (before b i) else splitBytes i b
  dropFirstWhile p !b = suffix (scanned p b) b
  mapped f !b = fst (unfoldBlock (extent b) maxBound step 0)
    where
      step :: Int -> Maybe (e, Int)
      step !i = if i < extent b then let { !x = f (elementAt b i); !next = after b i } in Just (x, next) else Nothing
  filtered p !b = fst (unfoldBlock (extent b) maxBound step 0)
    where
      step :: Int -> Maybe (e, Int)
      step !i
        | i >= extent b = Nothing
        | otherwise = let { !x = elementAt b i; !next = after b i } in if p x then Just (x, next) else step next
