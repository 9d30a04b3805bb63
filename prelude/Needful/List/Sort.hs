-- | A stable merge sort that starts from the runs already in the list.
--
-- The merges are lazy, so the first k elements cost O(n + k log n) comparisons. Each list is matched once or bound by
-- a bang, so that the cost is the same by name.
module Needful.List.Sort (sort, sortBy, sortOn) where

-- | Like GHC's, it asks '>' and not 'compare'.
sort :: Ord a => [a] -> [a]
sort xs = sortBy (\x y -> if x > y then GT else LT) xs

sortBy :: (a -> a -> Ordering) -> [a] -> [a]
sortBy cmp xs = mergeAll cmp (runs cmp xs)

-- | Computes each key once.
sortOn :: Ord b => (a -> b) -> [a] -> [a]
sortOn key xs = map snd (sortBy (\(k, _) (k', _) -> compare k k') (map (\x -> let !k = key x in (k, x)) xs))

-- | Cuts a list into stretches that rise or strictly fall, and turns the latter round.
runs :: forall a. (a -> a -> Ordering) -> [a] -> [[a]]
runs _ [] = []
runs cmp (first:others) = start first others
  where
    start :: a -> [a] -> [[a]]
    start x [] = [[x]]
    start x (y:ys) = case cmp x y of
      GT -> falling y [x] ys
      _ -> rising y [x] ys

    falling, rising :: a -> [a] -> [a] -> [[a]]
    falling x run [] = [x:run]
    falling x run (y:ys) = case cmp x y of
      GT -> falling y (x:run) ys
      _ -> (x:run) : start y ys

    rising x run [] = [reverse (x:run)]
    rising x run (y:ys) = case cmp x y of
      GT -> let !sorted = reverse (x:run) in sorted : start y ys
      _ -> rising y (x:run) ys

mergeAll :: (a -> a -> Ordering) -> [[a]] -> [a]
mergeAll _ [] = []
mergeAll _ [xs] = xs
mergeAll cmp (xs:ys:rest) = mergeAll cmp (mergePairs cmp (xs:ys:rest))

mergePairs :: (a -> a -> Ordering) -> [[a]] -> [[a]]
mergePairs _ [] = []
mergePairs _ [xs] = [xs]
mergePairs cmp (xs:ys:rest) = let !merged = merge cmp xs ys in merged : mergePairs cmp rest

merge :: (a -> a -> Ordering) -> [a] -> [a] -> [a]
merge cmp !left !right = case left of
  [] -> right
  x:xs -> case right of
    [] -> left
    y:ys -> case cmp x y of
      GT -> y : merge cmp left ys
      _ -> x : merge cmp xs right
