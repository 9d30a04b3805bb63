-- | Removing repeats from a list in O(n log n), keeping the first of each.
module Data.Containers.ListUtils (nubOrd, nubOrdOn, nubInt, nubIntOn) where

import Data.Set (Set)
import qualified Data.Set as Set

nubOrd :: Ord a => [a] -> [a]
nubOrd xs = nubOrdOn id xs

nubOrdOn :: Ord b => (a -> b) -> [a] -> [a]
nubOrdOn f xs = unseen f Set.empty xs

nubInt :: [Int] -> [Int]
nubInt xs = nubOrd xs

nubIntOn :: (a -> Int) -> [a] -> [a]
nubIntOn f xs = nubOrdOn f xs

unseen :: Ord b => (a -> b) -> Set b -> [a] -> [a]
unseen _ _ [] = []
unseen f !seen (x : xs)
  | Set.member key seen = unseen f seen xs
  | otherwise = x : unseen f (Set.insert key seen) xs
  where
    !key = f x
