squares :: [Integer]
squares = map (^ 2) [1 ..]

main :: IO ()
main = do
  print (squares !! 6000)
  print (take 3 squares)
