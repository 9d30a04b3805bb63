-- trace: msort [2,1]
-- trace: msort [3,1,2] @ --skip merge,splitAt,length
msort [] = []
msort [x] = [x]
msort xs = merge (msort as) (msort bs)
  where (as, bs) = splitAt (length xs `div` 2) xs

merge [] ys = ys
merge xs [] = xs
merge (x:xs) (y:ys)
  | x <= y = x : merge xs (y:ys)
  | otherwise = y : merge (x:xs) ys
