f :: Intt -> Int -- error
f _ = 'a' -- error
g :: String
g = f 1 -- error
-- ===
f (Jst x) = x -- error
g = not () -- error
main = print (f (read "1"))
-- ===
f x = x <+> 1 . 2 -- error
g = let y = read "1" in y <+> y
h = not () -- error
-- ===
f 0 = 1
f 1 2 = 3 -- error
f n = n
g = not () -- error
main = print (f 1)
-- ===
limit :: Int
limit = 1
other = ()
limit = 2 -- error
wrong = not other -- error
-- ===
data A = Same Int
data B = Same Bool -- error
b = Same True
wrong = not () -- error
-- ===
newtype Pair = Pair Int Int deriving (Eq, Num) -- error
double :: Pair -> Pair
double p = p + Pair 1 2
wrong = not () -- error
-- ===
data T = T Flaot -- error
  deriving (Eq, Shw) -- error
main = print (T 1.5)
wrong = not () -- error
-- ===
largest :: Orrd a => [a] -> a -- error
largest = maximum
wrong = largest True -- error
-- ===
class Eqq a => Keyed a -- error
same :: Keyed a => a -> Bool
same x = x == x
-- ===
data T = T
instance Show T where
  show (T x) = x -- error
  showList = 'a' -- error
-- ===
import Test.Missing -- error
property xs = forAll arbitrary $ \n -> n > 0 ==> xs
wrong = not () -- error
-- ===
import Data.List (sortt) -- error
sorted = sortt "ba"
wrong = not () -- error
-- ===
class C a where name :: a -> String
name = 3 -- error
instance C Int where name = show
-- ===
import Other
wrong = not fine -- error
main = print (read "1" + bad)
module Other where
bad :: Int
bad = 'a' -- error
fine = 'a'
