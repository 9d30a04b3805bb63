-- | What boxed and unboxed vectors have in common, and the loops from which all their functions are made.
module Needful.Vector.Class where

import Needful.Base
import Needful.Slice

-- | An array, bytes, or a tuple of rows. The vector's type says which.
data Store

type Row a = Slice Store a

-- | No method checks an index against the vector, but none can reach outside its store.
class MVector v a where
  row :: v s a -> Row a
  fromRow :: Row a -> v s a
  allocate :: Int -> IO (v s a)
  readAt :: v s a -> Int -> IO a
  writeAt :: v s a -> Int -> a -> IO ()
  -- | Copies the whole of the second to the start of the first. They may overlap.
  overwrite :: v s a -> v s a -> IO ()
  -- | Lets go of an element.
  forget :: v s a -> Int -> IO ()
  sharesCells :: v s a -> v s a -> Bool

type family Mutable (v :: Type -> Type) :: Type -> Type -> Type

class MVector (Mutable v) a => Vector v a where
  thawed :: v a -> Mutable v s a
  frozen :: Mutable v s a -> v a
  at :: v a -> Int -> a
  -- | Takes the element out of the vector, but does not evaluate a boxed one.
  withElement :: v a -> Int -> (a -> r) -> r

-- | A vector that is being filled.
type Cells v a = Mutable v RealWorld a

cells :: Vector v a => v a -> Cells v a
cells v = thawed v

cellCount :: MVector v a => v s a -> Int
cellCount m = extent (row m)

someCells :: MVector v a => Int -> Int -> v s a -> v s a
someCells i n m = fromRow (within i n (row m))

size :: Vector v a => v a -> Int
size v = cellCount (cells v)

part :: Vector v a => Int -> Int -> v a -> v a
part i n v = frozen (someCells i n (cells v))

rowsMeet :: Row a -> Row a -> Bool
rowsMeet (Slice _ i m) (Slice _ j n) = i >= j && i < j + n || j >= i && j < i + m

-- Checks. Each takes the length of the vector first.

checkedIndex :: Int -> Int -> Int
checkedIndex !n !i = if primWordLess (primIntToWord i) (primIntToWord n) then i else outOfBounds n i

{-# NOINLINE outOfBounds #-}
outOfBounds :: Int -> Int -> a
outOfBounds n i = error ("index out of bounds " ++ show (i, n))

checkedSlice :: MVector v a => Int -> Int -> v s a -> v s a
checkedSlice !i !n !m
  | i >= 0 && n >= 0 && n <= cellCount m - i = someCells i n m
  | otherwise = error ("invalid slice " ++ show (i, n, cellCount m))

-- Loops

-- | For each number below the limit.
upTo :: forall m b. Monad m => Int -> (Int -> m b) -> m ()
upTo !limit body = go 0
  where
    go :: Int -> m ()
    go !i = if i < limit then body i >> go (i + 1) else return ()

-- | The action fills so many cells.
built :: Vector v a => Int -> (Cells v a -> IO ()) -> v a
built !n fill = primPerform (allocate (max 0 n) >>= \ !m -> fill m >> (return $! frozen m))

-- | The action fills at most so many, and says how many.
builtUpTo :: Vector v a => Int -> (Cells v a -> IO Int) -> v a
builtUpTo !most fill =
  primPerform (allocate (max 0 most) >>= \ !m -> fill m >>= \n -> return $! frozen (someCells 0 n m))

-- | A copy of the cells, with so many more after them.
extended :: MVector v a => Int -> v s a -> IO (v s a)
extended !more !m = allocate (cellCount m + more) >>= \ !copy -> overwrite copy m >> return copy

-- | Each copy doubles what is filled.
fillWith :: MVector v a => v s a -> a -> IO ()
fillWith !m x = when (cellCount m > 0) (writeAt m 0 x >> go 1)
  where
    go :: Int -> IO ()
    go !done = when (done < cellCount m) $
      let !n = min done (cellCount m - done) in overwrite (someCells done n m) (someCells 0 n m) >> go (done + n)

-- | At most so many elements. The store doubles as they come.
unfolded :: forall v a s. Vector v a => Int -> (s -> Maybe (a, s)) -> s -> v a
unfolded !limit step start = primPerform (allocate (max 0 (min 8 limit)) >>= \m -> go m 0 start)
  where
    go :: Cells v a -> Int -> s -> IO (v a)
    go !m !n seed
      | n >= limit = return $! frozen (someCells 0 n m)
      | n == cellCount m = extended (min n (limit - n)) m >>= \larger -> go larger n seed
      | otherwise = case step seed of
          Nothing -> return $! frozen (someCells 0 n m)
          Just (x, next) -> writeAt m n x >> go m (n + 1) next

-- | At most so many elements of a list.
fromStart :: Vector v a => Int -> [a] -> v a
fromStart limit xs = unfolded limit (\list -> case list of { [] -> Nothing; y:ys -> Just (y, ys) }) xs

-- | The results of so many actions. They wait in a list, since the monad may run what follows one more than once.
collected :: forall m v a. (Monad m, Vector v a) => Int -> (Int -> m a) -> m (v a)
collected !n action = go 0 []
  where
    go :: Int -> [a] -> m (v a)
    go !i done = if i < n then action i >>= \x -> go (i + 1) (x : done) else return (fromBackwards i done)

-- | From so many elements, the last first.
fromBackwards :: forall v a. Vector v a => Int -> [a] -> v a
fromBackwards !n list = built n (\m -> go m (n - 1) list)
  where
    go :: Cells v a -> Int -> [a] -> IO ()
    go !_ !_ [] = return ()
    go m i (x:xs) = writeAt m i x >> go m (i - 1) xs

foldRight :: forall v a r. Vector v a => (Int -> a -> r -> r) -> r -> v a -> r
foldRight f z !v = go 0
  where
    go :: Int -> r
    go !i = if i < size v then withElement v i (\x -> f i x (go (i + 1))) else z

listed :: Vector v a => v a -> [a]
listed v = foldRight (\_ x rest -> x : rest) [] v

-- | The position of the first element that passes the test, or the length.
search :: Vector v a => (a -> Bool) -> v a -> Int
search p !v = go 0
  where
    go :: Int -> Int
    go !i = if i >= size v || withElement v i p then i else go (i + 1)

-- | Passes on the element at one end, and the others.
withFirst, withLast :: Vector v a => v a -> (a -> v a -> r) -> r
withFirst !v use = if size v == 0 then error "empty stream" else withElement v 0 (\x -> use x (part 1 (size v - 1) v))
withLast !v use =
  if size v == 0 then error "empty stream" else withElement v (size v - 1) (\x -> use x (part 0 (size v - 1) v))
