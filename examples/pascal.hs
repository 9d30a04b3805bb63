-- Pascal's triangle twice: each entry from scratch, and each row from the one before.
choose :: Int -> Int -> Integer
choose row column
  | column == 0 || column == row = 1
  | otherwise = choose (row - 1) (column - 1) + choose (row - 1) column

rows :: [[Integer]]
rows = iterate next [1]

next :: [Integer] -> [Integer]
next row = zipWith (+) (0 : row) (row ++ [0])

main :: IO ()
main = do
  mapM_ print (take 6 rows)
  print (choose 5 2)
