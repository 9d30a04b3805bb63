-- trace: qsort [2,1]
-- trace: head (qsort [2,1]) @ -s value
qsort [] = []
qsort (p:xs) = qsort smaller ++ [p] ++ qsort larger
  where smaller = filter (< p) xs
        larger = filter (>= p) xs
