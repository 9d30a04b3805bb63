-- Deep recursions. Each function that ends in `Mended` is the one before it, after the remedy that it is given.
import Data.List (foldl')

addRec, addRecMended :: Int -> Int -> Int
addRec a b = if b == 0 then a else 1 + addRec a (b - 1)
addRecMended !a b = if b == 0 then a else addRecMended (a + 1) (b - 1)

fromRight, fromRightMended :: Int -> Int
fromRight n = foldr (+) 0 [1 .. n]
fromRightMended n = foldl' (flip (+)) 0 [1 .. n]

largest, largestMended :: [Int] -> Int
largest [x] = x
largest (x : xs) = max x (largest xs)
largestMended (x : xs) = go x xs
  where
    go best [] = best
    go !best (y : ys) = go (max best y) ys

visit, visitMended :: Int -> IO ()
visit n = mapM (\x -> return $! x + 1) [1 .. n] >> return ()
visitMended n = mapM_ (\x -> return $! x + 1) [1 .. n]

countUp, countUpMended :: Int -> IO Int
countUp 0 = return 0
countUp n = do
  rest <- countUp (n - 1)
  return $! rest + 1
countUpMended = go 0
  where
    go acc 0 = return acc
    go !acc n = go (acc + 1) (n - 1)
