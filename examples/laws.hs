-- Tests for `needful test`. The file needs no `main`.
import Data.List (sort)
import Test.QuickCheck

-- | Inserts into a sorted list. It has a fault.
--
-- >>> insert 2 [1, 3]
-- [1,2,3]
insert :: Int -> [Int] -> [Int]
insert x [] = [x]
insert x (y : ys)
  | x < y = x : y : ys
  | x == y = y : ys
  | otherwise = y : insert x ys

prop_sorted :: Int -> OrderedList Int -> Property
prop_sorted x (Ordered xs) = insert x xs === sort (insert x xs)

prop_longer :: Int -> [Int] -> Bool
prop_longer x xs = length (insert x xs) == length xs + 1
