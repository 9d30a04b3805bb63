f x = (x + -- error
g = not 'a' -- error
main = print (f 1) >> print (f (read "1"))
-- ===
f :: Int -> Int
f 0 = 'a' -- error
f 1 = if -- error
f n = n
g = f "two" -- error
-- ===
f 0 = []
f n = [n, -- error
main = print (f 3)
-- ===
f :: String
f = reverse ) "abc" -- error
-- ===
lookup key = case of -- error
found = lookup 'a' && True
wrong = head True -- error
-- ===
poly :: (forall a. a -> a) -> -- error
poly f = (f 'a', f True)
wrong = poly id : 'a' -- error
-- ===
size : [a] -> Int -- error
size xs = length xs && True -- error
-- ===
main :: IO ()
main = do
  putStrLn "name?"
  getLine
putStrLn "done" -- error
wrong = not () -- error
-- ===
total :: Int
total = sum
[1, 2] -- error
-- ===
data Shape = Circle Double | Square { side :: Double } | -- error
area :: Shape -> Double
area (Circle r) = pi * r * r
area Square {} = "flat" -- error
grow s = s { side = side s + 1 }
instance Show Shape where show _ = 'a' -- error
instance Show Shape2 -- error
main = print (Circle 1)
-- ===
{-# LANGUAGE GADTs #-}
data Expr a where
  Number :: Int -> Expr Int
  Truth :: Bool -> -> Expr Bool -- error
eval :: Expr a -> a
eval (Number n) = n + 1
eval (Truth b) = not True
wrong :: a -> a
wrong _ = True -- error
-- ===
class Ord a => Sized a where
  size :: a -> -- error
instance Sized Int where size = id
larger :: Sized a => a -> a -> Bool
larger x y = size x > 0 && x > y
wrong :: Int
wrong = 1.5 -- error
-- ===
data T = T
data U = U
instance Show T where
  show T = "T" ++ -- error
main = print T
other = print U -- error
-- ===
data T = T
instance Show T were show _ = "T" -- error
main = print T
-- ===
infixl 10 +++ -- error
(+++) :: [a] -> [a] -> [a]
(+++) = (++)
joined = 'a' : "b" +++ reverse "c" == ""
wrong = not () -- error
-- ===
import Data.List (sort -- error
main = print (sort "ba")
wrong = not () -- error
-- ===
empty = mempty
main = putStrLn (empty ++ -- error
-- ===
wrong = not () -- error
main = print later
{- never closed -- error
later = 1
-- ===
import Other (Colour (..), mix, fine)
blend = mix Red Green
wrong = not fine -- error
module Other (Colour (..), mix, fine) where
data Colour = Red | | Green -- error
mix a b = [a, -- error
fine = 'a'
