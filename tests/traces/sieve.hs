-- trace: take 2 primes
-- trace: take 3 primes @ --view brief --only sieve
primes :: [Int]
primes = sieve [2 ..]

sieve :: [Int] -> [Int]
sieve (p : xs) = p : sieve [x | x <- xs, x `mod` p /= 0]
