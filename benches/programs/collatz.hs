-- Stresses small Integers, as defaulting gives them, and ranges that need not be built.
module Main where

steps :: Integer -> Int
steps 1 = 0
steps n
  | even n    = 1 + steps (n `div` 2)
  | otherwise = 1 + steps (3 * n + 1)

main :: IO ()
main = do
  print (maximum [(steps n, n) | n <- [1 .. 100000]])
  print (length [() | a <- [1 .. 300], b <- [a .. 300], c <- [b .. 300], a * a + b * b == c * c])
