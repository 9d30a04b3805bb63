data Colour = Red | Green
same = Red == Green
-- ===
largest :: [a] -> a
largest xs = maximum xs
-- ===
half :: Num a => a -> a
half x = x / 2
-- ===
root :: Int -> Int
root n = sqrt n
-- ===
half :: Double -> Double
half x = x `div` 2
-- ===
n :: Int
n = 2.5
-- ===
s = "a" + "b"
-- ===
main = print (1 : 2)
-- ===
main = getLine >>= print . read
-- ===
main = print []
-- ===
data Inner = Inner
data Outer = Outer Int Inner deriving Show
-- ===
data Action = Action (Int -> Int) deriving Eq
-- ===
data Size = Small | Large deriving Ord
-- ===
data Box a = Box a
instance Show (Box a) where
  show (Box x) = show x
-- ===
newtype Parser a = Parser (String -> a)
instance Monad Parser where
  Parser p >>= f = undefined
-- ===
first :: Either String [a] -> Either String a
first e = do
  (x:_) <- e
  return x
-- ===
class C a where c :: a -> Int
instance C [a] where c _ = 0
instance C [Int] where c _ = 1
n = c [1 :: Int]
-- ===
class Shape a where area :: a -> Double
instance Shape Int where area = fromIntegral
a = area 3
-- ===
append x xs = xs + [x]
main = print (append 'a' "bc")
-- ===
default (Bool)
-- ===
newtype Fix f = Fix (f (Fix f)) deriving Show
-- ===
main = print getLine
