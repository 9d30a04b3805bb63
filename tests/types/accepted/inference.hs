-- Local functions are generalised, and so are pattern bindings without constraints.
f = (twice not True, twice succ 'a', (same 'x', same ()))
  where twice g = g . g
        (same, _) = (id, ())
-- ===
-- Mutual recursion shares one context.
isEven 0 = True
isEven n = isOdd (n - 1)
isOdd 0 = False
isOdd n = isEven (n - 1)
both = (isEven (4 :: Int), isOdd (3 :: Double))
-- ===
-- A later use decides the type of a restricted constant.
limit = 10
firsts = take limit "abc"
-- ===
{-# LANGUAGE NoMonomorphismRestriction #-}
limit = 10
ones = 1 : ones
both = (take limit (ones :: [Double]), limit / 2 :: Double, ones :: [Int])
-- ===
-- Polymorphic recursion, and a context derived for a nested type.
data Nest a = Flat a | Nest (Nest (a, a)) deriving (Eq, Show)
depth :: Nest a -> Int
depth (Flat _) = 0
depth (Nest n) = 1 + depth n
shown = show (Nest (Flat ('a', 'b')))
-- ===
-- A signature breaks a cycle, so the other binding is general.
f :: Eq a => a -> Bool
f x = x == x || g True || g 'c'
g y = y <= y || f True
-- ===
xs, ys :: [a]
(xs, ys) = ([], [])
n :: Int
Just n = Just 3
both = ('a' : xs, True : xs)
-- ===
-- `main` alone decides its monad.
main = return ()
-- ===
-- A `do` block of one expression needs no monad, and a tuple pattern needs no `MonadFail`.
x :: Int
x = do { let { y = 1 }; y + 1 }
swap :: Monad m => m (a, b) -> m (b, a)
swap m = do { (a, b) <- m; ~(Just c) <- return (Just a); return (b, c) }
-- ===
-- An update may change a type, and a phantom parameter.
data R p a b = R { first :: a, second :: b } | S { first :: a }
change :: R p Int b -> R q String b
change r = r { first = show (first r) }
-- ===
import Text.Printf
main = do
  printf "%d %s\n" (1 :: Int) "a"
  let s = printf "%.2f" (2 :: Double)
  putStrLn s
  mapM_ (printf "%d\n") [1 :: Int]
-- ===
{-# LANGUAGE OverloadedStrings #-}
import Data.String
newtype Name = Name String deriving (Eq, Show, IsString)
greet :: Name -> Name
greet "you" = "hello"
greet other = other
main = putStrLn "plain" >> print (greet "you")
-- ===
-- A constraint that no instance meets yet is left to the callers.
f xs = xs + [head xs]
-- ===
-- The argument of an unused local function is defaulted.
f :: Int -> Int
f n = n where unused = 2 ^ 10
              g x = show (x + fromIntegral n)
-- ===
{-# LANGUAGE OverloadedStrings #-}
main = print "defaulted" >> print ("a" == "b")
