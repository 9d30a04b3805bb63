-- Seeded cases for the programs that compare a container with GHC's.
module Sampling (Seeded (..), check, probe, randoms, u) where

import Control.Exception (ErrorCall (..), evaluate, handle)
import Data.List (foldl')

class Seeded c where
  -- From a size and a seed.
  generate :: Int -> Int -> c

randoms :: Int -> [Int]
randoms = map (`div` 8) . drop 2 . iterate (\s -> s * 48271 `mod` 2147483647)

u :: Int
u = error "evaluated"

-- Prints the answer for one small case, and a checksum of the answers for many.
check :: (Seeded c, Show r) => String -> (c -> r) -> IO ()
check name f = putStrLn (name ++ ": " ++ show (f (generate 4 1)) ++ " " ++ show checksum)
  where
    cases = zipWith generate [0, 1, 2, 3, 5, 8, 9, 13, 21, 40, 130] [2 ..]
    checksum = foldl' (\h c -> (h * 31 + fromEnum c) `mod` 1000003) 0 (concatMap (show . f) cases)

-- Prints a value, or the first line of the error that it raises.
probe :: Show r => String -> r -> IO ()
probe name r = handle (\(ErrorCall message) -> say message) (evaluate (length (show r)) >> say (show r))
  where say text = putStrLn (name ++ ": " ++ takeWhile (/= '\n') text)
