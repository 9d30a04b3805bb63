{-# LANGUAGE FlexibleContexts #-}
-- Immutable and mutable arrays of every kind; what they evaluate; their errors.
import Control.Exception (ErrorCall (..), evaluate, handle)
import Control.Monad
import Control.Monad.ST
import Data.Array
import Data.Array.IO
import Data.Array.ST
import Data.Array.Unboxed (UArray)
import qualified Data.Array.Unboxed as U
import Data.Foldable
import Data.Int
import Data.Word
import System.IO.Unsafe (unsafePerformIO)

u :: Int
u = error "evaluated"

a :: Array Int Int
a = listArray (-1, 2) [5, 3, 8, 1]

b :: UArray (Int, Char) Int
b = U.listArray ((0, 'a'), (1, 'b')) [1 ..]

stored :: U.IArray UArray e => [e] -> [e]
stored xs = U.elems (boxless (U.listArray (0, length xs) xs) U.// [(0, last xs)])
  where
    boxless :: UArray Int e -> UArray Int e
    boxless = id

exercise :: MArray t Int m => m (t Int Int) -> m ([(Int, Int)], [Int], [Int], Array Int Int, UArray Int Int)
exercise make = do
  m <- make
  (low, high) <- getBounds m
  forM_ [low + 1 .. high] $ \i -> liftM2 (+) (readArray m (i - 1)) (readArray m i) >>= writeArray m i
  result <- (,,,,) <$> getAssocs m <*> (mapArray negate m >>= getElems) <*> (mapIndices (0, 1) (high -) m >>= getElems)
    <*> freeze m <*> freeze m
  writeArray m low 0
  return result

-- Prints a value, or the first line of the error that it raises.
probe :: Show r => String -> r -> IO ()
probe name r = handle (\(ErrorCall message) -> say message) (evaluate (length (show r)) >> say (show r))
  where say text = putStrLn (name ++ ": " ++ takeWhile (/= '\n') text)

main :: IO ()
main = do
  probe "queries" $ (a ! 0, bounds a, indices a, elems a, assocs a, Just a, read (show a) == a)
  probe "array" $ array ((0, 0), (0, 1)) [((0, 1), 'x'), ((0, 0), 'y'), ((0, 1), 'z')]
  probe "changes" $ (a // [(0, 0), (0, 9)], accum (-) a [(1, 1), (1, 2)], a, ixmap (0, 1) negate a)
  probe "accumArray" $ accumArray (flip (:)) [] (False, True) [(even x, x) | x <- [1 .. 5]]
  probe "instances" $ (fmap negate a, traverse (\x -> ([x], x)) a, compare a (fmap succ a), listArray (1, 0) "" == listArray (5, 0) "")
  probe "Foldable" $ (sum a, maximum a, length a, null a, foldr (-) 0 a, foldl (-) 0 a, foldr' (-) 0 a, foldl' (-) 0 a, foldr1 (-) a)
  probe "unboxed" $ (b, b U.! (1, 'a'), U.bounds b, U.indices b, U.amap even b, b == b, b < U.amap succ b)
  probe "unboxed changes" $ (U.accum (*) b [((0, 'b'), 7)], U.ixmap (0, 1) (\i -> (i, 'b')) b, U.accumArray (+) 1 (0, 2) [(1, 2.5)] :: UArray Int Double)
  probe "signed" $ (stored [minBound, -1 :: Int], stored [minBound, -1 :: Int8], stored [minBound, -1 :: Int16], stored [minBound, -1 :: Int32], stored [minBound, -1 :: Int64])
  probe "unsigned" $ (stored [1, maxBound :: Word], stored [1, maxBound :: Word8], stored [1, maxBound :: Word16], stored [1, maxBound :: Word32], stored [1, maxBound :: Word64])
  probe "others" $ (stored "a\1114111", stored [False, True], stored [0.1, 2 :: Float], stored [0.1, 2 :: Double])
  probe "STArray" $ runST (exercise (newListArray (1, 3) [4 ..] :: ST s (STArray s Int Int)))
  probe "STUArray" $ runST (exercise (newArray (1, 3) 2 :: ST s (STUArray s Int Int)))
  probe "IOArray" $ (unsafePerformIO (exercise (thaw a :: IO (IOArray Int Int))), a)
  probe "IOUArray" $ unsafePerformIO (exercise (newListArray (1, 2) [3, 4] :: IO (IOUArray Int Int)))
  probe "run" $ (runSTArray (newArray (0, 1) "x"), runSTUArray (thaw b), runSTUArray (newArray (1, 0) True))
  probe "identity" $ unsafePerformIO (do { [m, n] <- replicateM 2 (newArray (0, 0) 'x' :: IO (IOUArray Int Char)); return (m == m, m == n) })
  probe "table" $ let t = listArray (0, 80) (0 : 1 : [t ! (i - 1) + t ! (i - 2) | i <- [2 ..]]) in t ! 80
  probe "lazy elements" $ (bounds (fmap (+ u) a // [(0, u)]), listArray (0, 0) (1 : error "evaluated"))
  probe "strict accum" $ bounds (accum (+) a [(0, u)])
  probe "strict unboxed" $ U.bounds (b U.// [((0, 'a'), u)])
  probe "out of range" $ a ! 3
  probe "pair out of range" $ b U.! (0, 'c')
  probe "missing element" $ listArray (0, 1) "a" ! 1
  probe "missing mutable element" $ (runSTArray (newArray_ (0, 1)) ! 1 :: Int)
  probe "negative size" $ listArray (0, maxBound :: Int) ""
