module Main (main) where

-- | Adds up the squares, and counts them.
stats :: [Int] -> (Int, Int)
stats = go 0 0
  where go total count []     = (total, count)
        go total count (x:xs) = let square = x * x
                                    next   = count + 1
                                in go (total + square) next xs

main :: IO ()
main = print (stats [1 .. 4000])
