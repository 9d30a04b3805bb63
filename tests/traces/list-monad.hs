-- trace: pairs
pairs = do
  x <- [1, 2]
  [(x, 'a')]
