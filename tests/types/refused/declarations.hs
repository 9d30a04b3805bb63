f :: Maybe -> Int
f _ = 0
-- ===
f :: Int Int -> Int
f _ = 0
-- ===
f :: Num -> Num
f x = x
-- ===
f :: Int => Int
f = 0
-- ===
data Box a = Box a
instance Functor (Box a)
-- ===
data Box a = Box a
instance Show Box
-- ===
data Box a = Box a
instance Show Box a
-- ===
type Stream = (Int, Stream)
-- ===
type Pair a = (a, a)
instance Functor Pair
-- ===
class B a => A a
class A a => B a
-- ===
data T = T deriving Show
instance Show T
-- ===
instance Show Bool
-- ===
{-# LANGUAGE FunctionalDependencies #-}
class C a b | a -> b
instance C Int Bool
instance C Int Char
-- ===
f :: Show a => Int
f = 0
-- ===
data T = A Int | B deriving Enum
-- ===
data T = T Int deriving Num
-- ===
data T = T deriving Functor
-- ===
data Test a = Test (a -> Bool) deriving Functor
-- ===
data T = forall a. T a deriving Show
-- ===
{-# LANGUAGE GADTs #-}
data T a where C :: Maybe a
-- ===
x, y :: Num a => a
(x, y) = (1, 2)
-- ===
data T = A { a :: Int } | B { b :: Int }
f t = t { a = 1, b = 2 }
-- ===
data T = A { f :: Int } | B { f :: Bool }
-- ===
data T a b = A { f :: a } | B { f :: b }
-- ===
{-# LANGUAGE GADTs #-}
data T a where { A :: { f :: Int } -> T Int; B :: { f :: Int } -> T a }
-- ===
newtype N = forall a. N a
-- ===
f :: [Ord a => a] -> Int
f = length
-- ===
data Some c = forall a. c a => Some (c a)
-- ===
data T a = forall b. T b (a -> Int) deriving Functor
