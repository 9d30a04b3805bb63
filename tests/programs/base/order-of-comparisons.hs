-- Sorting and the set functions compare the same pairs as GHC's, in the same order, and no more than are needed.
import Data.IORef
import Data.List
import System.IO.Unsafe

logged :: Show r => String -> ((Int -> Int -> Ordering) -> r) -> IO ()
logged name use = do
  pairs <- newIORef []
  let cmp a b = unsafePerformIO (modifyIORef pairs ((a, b) :) >> return (compare a b))
  putStrLn (name ++ " " ++ show (use cmp))
  readIORef pairs >>= print . reverse

main :: IO ()
main = do
  let xs = [5, 3, 9, 1, 1, 4, 7, 8, 6, 2, 0, 12, 11, 3]
      equal cmp a b = cmp a b == EQ
  logged "sort" (`sortBy` xs)
  logged "least" (\cmp -> take 1 (sortBy cmp xs))
  logged "least three" (\cmp -> take 3 (sortBy cmp xs))
  logged "rising" (`sortBy` [1 .. 6])
  logged "falling" (`sortBy` [6, 5 .. 1])
  logged "insert" (\cmp -> insertBy cmp 3 [1 .. 5])
  logged "maximum" (`maximumBy` take 5 xs)
  logged "minimum" (`minimumBy` take 5 xs)
  logged "nub" (\cmp -> nubBy (equal cmp) (take 6 xs))
  logged "group" (\cmp -> groupBy (equal cmp) (take 6 xs))
  logged "union" (\cmp -> unionBy (equal cmp) [1, 2] [2, 3, 3])
  logged "intersect" (\cmp -> intersectBy (equal cmp) [1, 2] [2, 3])
  logged "difference" (\cmp -> deleteFirstsBy (equal cmp) [1, 2, 3] [3, 1])
  -- NaN tells `compare` from `>`.
  let nan = 0 / 0 :: Double
  print (insert nan [1, 2], sortBy compare [2, nan, 1], maximum [1, nan, 2], minimum [1, nan, 2], maximum (Just nan), nub [nan, nan])
