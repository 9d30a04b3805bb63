totals [] = (0, 0)
totals (x : xs) = (s + x, n + 1)
  where (s, n) = totals xs

main = print (totals [1 .. 4000])
