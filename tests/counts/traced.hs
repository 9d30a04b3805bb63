-- Each function and binding traces its own name when it is evaluated. `traced.counts` is what GHC 9.0.2 traced:
--   runghc traced.hs 2>&1 >/dev/null | sort | uniq -c > traced.counts
import Data.List (sortBy)
import Debug.Trace (trace)

fib :: Int -> Int
fib n = trace "fib" (if n < 2 then n else fib (n - 1) + fib (n - 2))

pow2 :: Int -> Int
pow2 n = trace "pow2" (if n == 0 then 1 else half + half)
  where half = trace "half" (pow2 (n - 1))

add :: Integer -> Integer -> Integer
add a b = trace "add" (a + b)

fibs :: [Integer]
fibs = trace "fibs" (0 : 1 : zipWith add fibs (tail fibs))

le :: Int -> Int -> Bool
le a b = trace "le" (a <= b)

insert :: Int -> [Int] -> [Int]
insert x ys = trace "insert" $ case ys of
  y : rest | not (le x y) -> y : insert x rest
  _ -> x : ys

cube, square :: Int -> Int
cube n = trace "cube" (n * n * n)
square n = trace "square" (n * n)

kept, lost :: Int -> Int
kept = \i -> table !! i where table = trace "table" (map cube [0 ..])
lost i = again !! i where again = trace "again" (map square [0 ..])

area :: Num a => a
area = trace "area" (6 * 7)

isSmall, isBig, isOdd :: Int -> Bool
isSmall n = trace "isSmall" (n < 5)
isBig n = trace "isBig" (n > 20)
isOdd n = trace "isOdd" (odd n)

split :: Int -> (Int, Int)
split n = trace "split" (divMod n 7)

order :: Int -> Int -> Ordering
order a b = trace "order" (compare a b)

triple :: Int -> Int
triple n = trace "triple" (3 * n)

pick :: Int -> Int
pick n = trace "pick" (if even n then cheap else dear)
  where
    cheap = trace "cheap" (n + 1)
    dear = trace "dear" (n * n)

main :: IO ()
main = do
  print (fib 12, pow2 10, fibs !! 20, fibs !! 25)
  print (take 2 (foldr insert [] [5, 3, 8, 1, 9, 2, 7]))
  print (kept 4 + kept 4 + kept 6, lost 4 + lost 4 + lost 6)
  print (area + area :: Int, area :: Double)
  print (let (small, rest) = span isSmall [1 .. 9] in (sum small, take 1 rest, length small))
  print (any isBig (iterate (* 3) 1), take 3 (filter isOdd [1 ..]))
  print (let (q, r) = split 100; (_, _) = split 200 in q + r + q)
  print (head (sortBy order [4, 9, 2, 7, 1, 8, 3, 6]))
  print (length (map triple [1 .. 10]), map triple [1 .. 10] !! 3, [triple x | x <- [1 .. 4], even x])
  print (map pick [1, 2, 4, 6])
