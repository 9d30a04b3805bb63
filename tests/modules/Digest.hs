-- Many answers on one line, for the programs that compare a package with GHC's.
module Digest (digest, picks, strings) where

import Control.Monad (replicateM)
import Data.List (foldl')

-- Prints the last answer, and a checksum of them all.
digest :: Show r => String -> [r] -> IO ()
digest name answers = putStrLn (name ++ ": " ++ take 200 (show (last answers)) ++ " " ++ show checksum)
  where checksum = foldl' (\h c -> (h * 31 + fromEnum c) `mod` 1000003) 0 (concatMap show answers)

-- From a seed, a choice among so many, and two more seeds.
picks :: Int -> Int -> (Int, Int, Int)
picks n seed = (next seed `div` 8 `mod` n, next (next seed + 1), next (next seed * 3 + 7))
  where next s = s * 48271 `mod` 2147483647

-- Every string of some characters, up to a length.
strings :: String -> Int -> [String]
strings alphabet longest = concatMap (`replicateM` alphabet) [0 .. longest]
