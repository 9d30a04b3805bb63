double :: Int -> String
double x = x + x
-- ===
greeting = "Hello, " ++ 'x'
-- ===
f x = if x > 0 then "positive" else False
-- ===
things = ['a', "b", 'c']
-- ===
f :: Int -> Int
f n = if n then 1 else 0
-- ===
size :: [a] -> Double
size xs = length xs
-- ===
f :: a -> a
f x = not x
-- ===
swap :: (a, b) -> (b, a)
swap (x, y) = (x, y)
-- ===
f :: Maybe Int -> Int
f [] = 0
f (Just n) = n
-- ===
f (x:xs) = x
f Nothing = 0
-- ===
find :: Int -> Maybe Int
find n = n
-- ===
age :: Int
age = lookup "a" [("a", 1)]
-- ===
main = putStrLn ("Hello, " ++ getLine)
-- ===
main :: IO ()
main = do
  name <- "world"
  putStrLn name
-- ===
ask :: IO String
ask = do
  line <- getLine
  reverse line
-- ===
main :: IO ()
main = do
  n <- length "abc"
  print n
-- ===
count :: Int
count = do
  line <- getLine
  return (length line)
-- ===
main = putStrLn (length "abc")
-- ===
data P = P { name :: String, age :: Int }
p = P { name = "Ada", age = "36" }
-- ===
firsts :: [(Int, Int)] -> [Bool]
firsts pairs = map fst pairs
-- ===
selfApply f = f f
-- ===
flatten [] = []
flatten (x:xs) = x ++ flatten x
-- ===
evens = [x | x <- Just 1]
-- ===
main :: Int
main = 3
-- ===
a :: Int
a = 'a'
b :: Bool
b = "b"
c = missing 1
d :: Bool
d = 1
e :: Bool
e = 2
-- ===
f :: [Int] -> Int
f xs = foldr _ 0 xs
-- ===
plus = (+)
a = plus (1 :: Int) 2
b = plus (1.5 :: Double) 2
-- ===
data T = T
instance Show T where
  show T = 'T'
