-- trace: take 4 fibs
-- trace: fibs !! 2 @ --view lets
fibs :: [Integer]
fibs = 0 : 1 : zipWith (+) fibs (tail fibs)
