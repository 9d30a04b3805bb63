-- The sieve of Eratosthenes, over a list that never ends.
primes :: [Int]
primes = sieve [2 ..]

sieve :: [Int] -> [Int]
sieve []       = []
sieve (p : xs) = p : sieve [x | x <- xs, x `mod` p /= 0]

main :: IO ()
main = print (take 20 primes)
