{-# LANGUAGE RankNTypes #-}
-- Terms for reducing under a lambda, and for calculations by hand.

type Church = forall a. (a -> a) -> a -> a

zero :: Church
zero = \f x -> x

suc :: Church -> Church
suc n = \f x -> f (n f x)

square :: Int -> Int
square n = n * n

len :: [a] -> Int
len [] = 0
len (_:xs) = 1 + len xs

rev :: [a] -> [a]
rev [] = []
rev (x:xs) = rev xs ++ [x]

inf :: Int
inf = 1 + inf

fac :: Int -> Int
fac 0 = 1
fac n = n * fac (n - 1)

insert :: Ord a => a -> [a] -> [a]
insert x [] = [x]
insert x (y:ys)
  | x <= y = x : y : ys
  | otherwise = y : insert x ys
