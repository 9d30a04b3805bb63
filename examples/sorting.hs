-- Two ways to sort.
qsort :: [Int] -> [Int]
qsort [] = []
qsort (x:xs) = qsort smaller ++ [x] ++ qsort larger
  where smaller = [a | a <- xs, a <= x]
        larger = [b | b <- xs, b > x]

isort :: [Int] -> [Int]
isort [] = []
isort (x:xs) = ins x (isort xs)

ins :: Int -> [Int] -> [Int]
ins x [] = [x]
ins x (y:ys) | x <= y = x : y : ys
             | otherwise = y : ins x ys
