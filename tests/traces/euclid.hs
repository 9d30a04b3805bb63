-- trace: euclid 12 8 @ -s value --view stack
-- trace: euclid 12 8 @ -s value --view stack --no-tail-calls
-- trace: euclid 1071 462 @ --from 4 --to 6
euclid a 0 = a
euclid a b = euclid b (a `mod` b)
