import Numeric (floatToDigits)

edges :: (RealFloat a, Enum a, Show a) => [a] -> IO ()
edges xs = do
  mapM_ (\x -> print (x, properFraction x `asTypeOf` (0 :: Integer, x))) xs
  mapM_ (\x -> print [truncate x, round x, floor x, ceiling x :: Integer]) (take 3 xs)
  mapM_ (\x -> print (take 3 [x ..], take 3 [x .. 1], take 3 [x, 1 ..], take 3 [x, 0.5 .. 1])) xs
  print (map (floatToDigits 10 . abs) xs)

main :: IO ()
main = do
  edges [1 / 0, -1 / 0, 0 / 0, -0.0, 0, -1, -0.5, 0.1, 2 ^ 53 :: Double]
  edges [1 / 0, -1 / 0, 0 / 0, -0.0, 0, -1, -0.5, 0.1, 2 ^ 24 :: Float]
