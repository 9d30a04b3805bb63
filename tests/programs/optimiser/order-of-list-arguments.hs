-- A fused list function meets its failures in the same order as the one that it stands for.
import Control.Exception
import Control.Monad
import Data.List

bad :: String -> Int -> Int
bad name n = if n == 0 then error name else n

bads :: String -> Int -> [Int]
bads name n = if n == 0 then error name else [n, n]

cases :: [Int -> Int]
cases =
  [ \n -> sum [bad "low" n .. bad "high" n]
  , \n -> fromInteger (sum [toInteger (bad "low" n) .. toInteger (bad "high" n)])
  , \n -> sum (take 2 [bad "first" n, bad "second" n + 1 .. bad "limit" n])
  , \n -> sum (take (bad "count" n) (bads "list" n))
  , \n -> sum (replicate (bad "count" n) (bad "element" n))
  , \n -> sum (zipWith (+) (map id (bads "left" n)) (bads "right" n))
  , \n -> length (zip (filter even (bads "left" n)) (bads "right" n))
  , \n -> foldl (+) (bad "start" n) (map id (bads "list" n))
  , \n -> foldl (flip (+)) (bad "start" n) (map (bad "element") [n, n])
  , \n -> foldr (+) (bad "end" n) (map id (bads "list" n))
  , \n -> fromEnum (bad "sought" n `elem` map (bad "element") [n])
  , \n -> sum (takeWhile (< bad "bound" n) (iterate (+ 1) (bad "start" n)))
  , \n -> sum [x + y | x <- bads "outer" n, y <- bads "inner" n]
  ]

main :: IO ()
main = forM_ cases $ \f -> do
  outcomes <- forM [1 .. 1400] $ \i -> (show <$> evaluate (f (i `mod` 2))) `catch` \(ErrorCall text) -> return text
  print (nub outcomes)
