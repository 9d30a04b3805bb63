-- Data that is held. Each function that ends in `Mended` is the one before it, after the remedy that it is given.
import Data.List (foldl')

total :: Int -> [Int] -> Int
total !acc [] = acc
total !acc (x : xs) = total (acc + x) xs

twoPasses, twoPassesMended :: Int -> Int
twoPasses n = total 0 xs + total 1 xs
  where xs = [1 .. n]
twoPassesMended n = total 0 [1 .. n] + total 1 [1 .. n]

mean, meanMended :: [Double] -> Double
mean xs = sum xs / fromIntegral (length xs)
meanMended xs = s / n
  where (s, n) = foldl' (\(!s, !n) x -> (s + x, n + 1)) (0, 0) xs

naturals :: [Int]
naturals = [1 ..]

naturalsFrom :: Int -> [Int]
naturalsFrom n = [n ..]

lookUp, lookUpMended :: Int -> Int
lookUp n = naturals !! n + naturals !! 5
lookUpMended n = naturalsFrom 1 !! n + naturalsFrom 1 !! 5

report, reportMended :: Int -> IO ()
report n = do
  let evens = filter even [1 .. n]
  print (sum evens)
  print (maximum evens)
reportMended n = print (foldl' (\(!s, !m) x -> (s + x, max m x)) (0, 0) (filter even [1 .. n]))

withCount, withCountMended :: [Int] -> [Int]
withCount xs = xs ++ [length xs]
withCountMended = go 0
  where
    go n [] = [n]
    go !n (x : xs) = x : go (n + 1) xs

data Tree = Leaf | Node Tree Tree

grow :: Int -> Tree
grow 0 = Leaf
grow n = Node (grow (n - 1)) (grow (n - 1))

size, depth :: Tree -> Int
size Leaf = 0
size (Node l r) = size l + 1 + size r
depth Leaf = 0
depth (Node l r) = 1 + max (depth l) (depth r)

shape, shapeMended :: Int -> (Int, Int)
shape n = let tree = grow n in (size tree, depth tree)
shapeMended n = (size (grow n), depth (grow n))

summaries, summariesMended :: [Int] -> Int -> [Int]
summaries done 0 = done
summaries done n = let block = [1 .. n + 200] in length block `seq` summaries (sum block : done) (n - 1)
summariesMended done 0 = done
summariesMended done n = let block = [1 .. n + 200]; !s = sum block in summariesMended (s : done) (n - 1)

wordCount, wordCountMended :: IO ()
wordCount = interact (\text -> show (length (lines text), length (words text)))
wordCountMended = interact (show . foldl' (\(!l, !w) line -> (l + 1, w + length (words line))) (0, 0) . lines)
