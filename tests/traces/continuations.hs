-- trace: factorial 2 id @ -s value
-- trace: factorial 1 id @ --view machine
factorial 0 k = k 1
factorial n k = factorial (n - 1) (\r -> k (n * r))
