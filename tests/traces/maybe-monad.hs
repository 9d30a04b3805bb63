-- trace: chain 8
-- trace: chain 3
half n = if even n then Just (n `div` 2) else Nothing

chain n = do
  a <- half n
  b <- half a
  return (a + b)
