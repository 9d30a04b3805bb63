main :: IO ()
main = do
  let marks = [n * 17 `mod` 101 | n <- [1 .. 6000 :: Int]]
  print (maximum marks)
  print (length $ filter (> 50) marks)
