largest :: [Int] -> Int
largest [x] = x
largest (x : xs) = max x (largest xs)

main :: IO ()
main = print (largest [n * 37 `mod` 1009 | n <- [1 .. 4000]])
