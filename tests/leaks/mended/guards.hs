evens :: [Int] -> Int
evens [] = 0
evens (x:xs)
  | even x    = 1 + evens xs -- one more
  | otherwise = evens xs

main :: IO ()
main = print (evens [1 .. 8000])
