-- trace: quick [3,5,1,4,2] @ --view board
-- trace: quick [3,1,2] @ --view board -s value
-- trace: fac 3 @ --view board
-- trace: facIf 3 @ --view board -s value
-- trace: rev [1,2,3] @ --view board
-- trace: total 0 (map square [1,2]) @ --view board
-- trace: isort [3,1,2] @ --view board
-- trace: msort [3,1,2] @ --view board
-- trace: take 2 primes @ --view board
-- trace: square (square 2) @ --view board
-- trace: square (square 2) @ --view board -s name
-- trace: depth (grow [2,1,3]) @ --view board --skip grow
-- trace: foldr (+) 0 [1,2,3] @ --view board
-- trace: evens [1,2] @ --view board
-- trace: sumSquares 2 @ --view board
-- trace: sumSquares 2 @ --view board --into map
-- trace: area (Square 2) + area (Rectangle 1 2) @ --view board
-- trace: spread [1,5] @ --view board --skip low
-- trace: isort [3,1,2] @ --view calls
-- trace: isort [3,1,2] @ --view calls --only ins -s name
-- trace: take 2 primes @ --view calls
-- trace: twice (\x -> x + 1) (twice square 2) @ --view calls
-- trace: second (rev [1]) @ --view calls
-- trace: sumSquares 2 + sumSquares 1 @ --view calls
-- trace: rev [1,2] @ --to whnf --reasons short
-- trace: sum [1,2] * product [3] @ --reasons none
quick :: [Int] -> [Int]
quick [] = []
quick (p:xs) = quick below ++ [p] ++ quick above
  where below = filter (< p) xs
        above = [x | x <- xs, x >= p]

fac, facIf, square, sumSquares :: Int -> Int
fac 0 = 1
fac n = n * fac (n - 1)
facIf n = if n == 0 then 1 else n * facIf (n - 1)
square x = x * x
sumSquares = sum . map square . enumFromTo 1

rev, isort, msort, evens, sieve :: [Int] -> [Int]
rev [] = []
rev (x:xs) = rev xs ++ [x]
isort [] = []
isort (x:xs) = ins x (isort xs)
msort [] = []
msort [x] = [x]
msort xs = merge (msort front) (msort back)
  where (front, back) = splitAt (length xs `div` 2) xs
evens [] = []
evens (x:xs) | isEven x = x : evens xs
             | otherwise = evens xs
sieve (p:xs) = p : sieve [x | x <- xs, x `mod` p > 0]

isEven :: Int -> Bool
isEven n = n `mod` 2 == 0

primes :: [Int]
primes = sieve [2 ..]

ins :: Int -> [Int] -> [Int]
ins x [] = [x]
ins x (y:ys) | x <= y = x : y : ys
             | otherwise = y : ins x ys

merge :: [Int] -> [Int] -> [Int]
merge [] ys = ys
merge xs [] = xs
merge (x:xs) (y:ys) | x <= y = x : merge xs (y:ys)
                    | otherwise = y : merge (x:xs) ys

total :: Int -> [Int] -> Int
total acc [] = acc
total acc (x:xs) = total (acc + x) xs

twice :: (a -> a) -> a -> a
twice f x = f (f x)

second :: [a] -> a
second (_:y:_) = y

spread :: [Int] -> Int
spread xs = maximum xs - low
  where low = head (isort xs)

data Tree = Leaf | Node Tree Int Tree deriving Show

grow :: [Int] -> Tree
grow [] = Leaf
grow (x:xs) = Node (grow (filter (< x) xs)) x (grow (filter (> x) xs))

depth :: Tree -> Int
depth Leaf = 0
depth (Node l _ r) = 1 + max (depth l) (depth r)

class Shape a where
  area :: a -> Int

data Square = Square Int
data Rectangle = Rectangle Int Int

instance Shape Square where
  area (Square side) = square side

instance Shape Rectangle where
  area (Rectangle w h) = w * h
