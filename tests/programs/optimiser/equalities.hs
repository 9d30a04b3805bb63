-- Each way to learn that one variable has a different type in each branch.
{-# LANGUAGE GADTs, BangPatterns, RankNTypes, FlexibleContexts, FlexibleInstances, UndecidableInstances, ScopedTypeVariables #-}
import Data.Typeable

data Direct a = (a ~ Int) => DirectInt | (a ~ Double) => DirectDouble | (a ~ String) => DirectText

direct :: Direct a -> Int -> a -> a
direct _ 0 !x = x
direct t n !x = case t of
  DirectDouble -> direct t (n - 1) (x + 0.5)
  DirectInt -> direct t (n - 1) (x + 1)
  DirectText -> direct t (n - 1) (reverse x)

class (a ~ Int) => IsInt a
instance IsInt Int
class (a ~ Double) => IsDouble a
instance IsDouble Double
data Inherited a = IsInt a => InheritedInt | IsDouble a => InheritedDouble

inherited :: Inherited a -> Int -> a -> a
inherited _ 0 !x = x
inherited InheritedInt n !x = inherited InheritedInt (n - 1) (x + 1)
inherited InheritedDouble n !x = inherited InheritedDouble (n - 1) (x + 0.5)

data Same a b where Same :: Same a a

witnessed :: Either (Same a Int) (Same a Double) -> Int -> a -> a
witnessed _ 0 !x = x
witnessed w@(Left Same) n (x :: Int) = witnessed w (n - 1) $! x + 1
witnessed w@(Right Same) n (x :: Double) = witnessed w (n - 1) $! x + 0.5

paired :: (Direct a, a) -> a -> a
paired (DirectInt, x) y = x + y
paired (DirectDouble, x) y = x * y
paired (DirectText, x) y = x ++ y

specialised :: Num a => Direct a -> a -> a
specialised DirectInt x = x `div` 2
specialised DirectDouble x = x / 2
specialised _ x = x

casting :: Typeable a => Int -> a -> a
casting 0 !x = x
casting n !x = casting (n - 1) $ case (cast x, cast x) of
  (Just i, _) -> maybe x id (cast (i + 1 :: Int))
  (_, Just d) -> maybe x id (cast (d + 0.5 :: Double))
  _ -> x

nested :: Int -> a -> Int
nested 0 !_ = 0
nested n !x = if even n then nested (n - 1) (fromIntegral n / 2 :: Double) else nested (n - 1) (n + 1)

main :: IO ()
main = do
  print (direct DirectInt 2000 0, direct DirectDouble 2000 0, direct DirectText 2001 "ab")
  print (inherited InheritedInt 2000 0 :: Int, inherited InheritedDouble 2000 0 :: Double)
  print (witnessed (Left Same) 2000 0, witnessed (Right Same) 2000 0)
  print (sum [paired (DirectInt, n) 2 | n <- [1 .. 2000]], sum [paired (DirectDouble, n) 2 | n <- [1 .. 2000]])
  print (sum [specialised t n | t <- [DirectInt], n <- [1 .. 2000]], sum [specialised t n | t <- [DirectDouble], n <- [1 .. 2000]])
  print (casting 2000 (0 :: Int), casting 2000 (0 :: Double), casting 2000 "text", nested 2000 "text")
