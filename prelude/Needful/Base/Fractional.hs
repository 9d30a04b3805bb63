-- | The classes of numbers with fractions.
module Needful.Base.Fractional where

infixr 8 ^^, **
infixl 7 /

class Num a => Fractional a where
  {-# OPERATION (/) #-}
  (/) :: a -> a -> a
  x / y = x * recip y

  recip :: a -> a
  recip x = 1 / x

  fromRational :: Rational -> a

  -- | Of a number for which 'survivesAsRatio' holds.
  fromDouble :: Double -> a
  fromDouble x = fromRational (toRational x)

class Fractional a => Floating a where
  pi :: a

  exp, log, sqrt :: a -> a
  sqrt x = x ** 0.5

  (**), logBase :: a -> a -> a
  x ** y = exp (log x * y)
  logBase base x = log x / log base

  sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, asinh, acosh, atanh :: a -> a
  tan x = sin x / cos x
  tanh x = sinh x / cosh x

  log1p, expm1, log1pexp, log1mexp :: a -> a
  log1p x = log (1 + x)
  expm1 x = exp x - 1
  log1pexp x = log1p (exp x)
  log1mexp x = log1p (negate (exp x))

class (Real a, Fractional a) => RealFrac a where
  properFraction :: Integral b => a -> (b, a)

  truncate, round, ceiling, floor :: Integral b => a -> b
  truncate x = fst (properFraction x)
  ceiling x = case properFraction x of (n, fraction) -> if fraction > 0 then n + 1 else n
  floor x = case properFraction x of (n, fraction) -> if fraction < 0 then n - 1 else n
  round x = case properFraction x of
    (!n, !fraction)
      | abs fraction < 0.5 || abs fraction == 0.5 && even n -> n
      | fraction < 0 -> n - 1
      | otherwise -> n + 1

class (RealFrac a, Floating a) => RealFloat a where
  floatRadix :: a -> Integer
  floatDigits :: a -> Int
  floatRange :: a -> (Int, Int)
  decodeFloat :: a -> (Integer, Int)
  encodeFloat :: Integer -> Int -> a
  isNaN, isInfinite, isDenormalized, isNegativeZero, isIEEE :: a -> Bool

  exponent :: a -> Int
  exponent x = case decodeFloat x of (m, e) -> if m == 0 then 0 else e + floatDigits x

  significand :: a -> a
  significand x = encodeFloat (fst (decodeFloat x)) (negate (floatDigits x))

  scaleFloat :: Int -> a -> a
  scaleFloat n !x
    | x == 0 || isNaN x || isInfinite x = x
    | otherwise = case decodeFloat x of (m, e) -> encodeFloat m (e + max (-100000) (min 100000 n))

  atan2 :: a -> a -> a
  atan2 !y !x
    | x > 0 = atan (y / x)
    | isNaN x || isNaN y = x + y
    | y < 0 || isNegativeZero y = negate (atan2 (negate y) x)
    | y > 0 = if x == 0 then pi / 2 else pi + atan (y / x)
    | x < 0 || isNegativeZero x = pi
    | otherwise = y

realToFrac :: (Real a, Fractional b) => a -> b
realToFrac x = toFraction x

-- | A ratio has no infinity, no NaN and no negative zero.
survivesAsRatio :: Double -> Bool
survivesAsRatio !x = x /= 0 && x - x == 0

(^^) :: (Fractional a, Integral b) => a -> b -> a
x ^^ !n = if n < 0 then recip (x ^ negate n) else x ^ n
