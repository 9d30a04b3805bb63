{-# LANGUAGE RankNTypes #-}
-- Even by name, arithmetic, comparisons, show and read evaluate each operand once.
import Control.Exception (evaluate)
import Data.Bits
import Data.Char
import Data.Complex
import Data.IORef
import Data.Int
import Data.Ix
import Data.Word
import Numeric.Natural
import System.IO.Unsafe

-- How often the function evaluates the two operands, as tens and units.
uses :: Show c => a -> b -> (a -> b -> c) -> IO Int
uses x y f = do
  total <- newIORef 0
  let noting amount value = unsafePerformIO (modifyIORef' total (+ amount) >> return value)
  _ <- evaluate (length (show (f (noting 10 x) (noting 1 y))))
  readIORef total

table :: Show c => a -> b -> [a -> b -> c] -> IO ()
table x y fs = mapM (uses x y) fs >>= print

unary :: Show b => a -> [a -> b] -> IO ()
unary x fs = mapM (\f -> (`mod` 10) <$> uses () x (\_ -> f)) fs >>= print

number :: (Real a, Enum a, Show a, Read a) => a -> a -> IO ()
number x y = do
  table x y [(+), (-), (*), max, min, flip subtract]
  table x y [(==), (/=), (<), (<=), (>), (>=), \a b -> compare a b == EQ]
  table y x [enumFromTo, \a b -> enumFromThenTo a b 20]
  unary x [abs, signum, succ, pred, (^ 5), read . show, toEnum . fromEnum, read . ($ "") . showsPrec 11]
  unary x [toRational]

whole :: (Integral a, Bits a, Ix a, Show a, Read a) => a -> a -> IO ()
whole x y = do
  number x y
  table x y [quot, rem, div, mod, gcd, lcm, (^), (.&.), xor]
  table x y [quotRem, divMod]
  table x (2 :: Int) [shift, shiftL, shiftR, rotate, rotateR, setBit, clearBit]
  unary x [fromEnum . even, popCount, fromIntegral, index (0, 9)]

fractional :: (RealFrac a, Enum a, Show a, Read a) => a -> a -> IO ()
fractional x y = number x y >> table x y [(/)] >> unary x [round, floor, ceiling, truncate] >> table x (-2) [(^^)]

floating :: (Floating a, Show a) => a -> a -> IO ()
floating x y = table x y [(**), logBase, (/)] >> unary x [sqrt, exp, log, tan, tanh, asin, atan, signum, recip]

main :: IO ()
main = do
  whole (7 :: Int) 2 >> whole (7 :: Integer) 2 >> whole (7 :: Word) 2 >> whole (7 :: Natural) 2
  whole (7 :: Int8) 2 >> whole (7 :: Word64) 2
  fractional (7.5 :: Double) 2 >> fractional (7.5 :: Float) 2 >> fractional (7.5 :: Rational) 2
  floating (0.5 :: Double) 2 >> floating (0.5 :+ 1 :: Complex Double) 2
  table (-1 :: Double) (-2) [atan2]
  unary (1.5 :: Double) [significand, scaleFloat 2]
  table "b" "a" [max, min]
  table 'b' 'a' [max, min]
  unary 'a' [show, show . isHexDigit, show . digitToInt, show . succ, \c -> show [c]]
  unary "(1,[2.5])" [read :: String -> (Int, [Double])]
