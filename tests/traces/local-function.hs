-- trace: scale 10 [1,2]
-- trace: total [1,2] @ -s value
scale k xs = go xs
  where go [] = []
        go (y:ys) = k * y : go ys

total = go 0
  where go acc [] = acc
        go acc (x:xs) = go (acc + x) xs
