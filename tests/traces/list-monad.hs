-- trace: pairs
-- trace: do { Just x <- [Nothing, Just 1]; [x] }
pairs = do
  x <- [1, 2]
  [(x, 'a')]
