-- | The classes of whole numbers, and arithmetic for all of them.
module Needful.Base.Num where

infixr 8 ^
infixl 7 *, `quot`, `rem`, `div`, `mod`
infixl 6 +, -

class Num a where
  {-# OPERATION (+) #-}
  {-# OPERATION (-) #-}
  {-# OPERATION (*) #-}
  {-# COMMUTES (+) 0 #-}
  {-# COMMUTES (*) 1 #-}
  (+), (-), (*) :: a -> a -> a
  x - y = x + negate y

  negate, abs, signum :: a -> a
  negate x = 0 - x

  fromInteger :: Integer -> a

  -- | '^' for a positive exponent. It is a hidden method, so that 'Integer' can refuse a huge result at once.
  toPositivePower :: a -> Integer -> a
  toPositivePower x n = powerBySquaring x n

class (Num a, Ord a) => Real a where
  toRational :: a -> Rational

  -- | 'realToFrac', which between floating types need make no ratio.
  toFraction :: Fractional b => a -> b
  toFraction x = fromRational (toRational x)

class (Real a, Enum a) => Integral a where
  {-# OPERATION quot #-}
  {-# OPERATION rem #-}
  {-# OPERATION div #-}
  {-# OPERATION mod #-}
  quot, rem, div, mod :: a -> a -> a
  quot x y = fst (quotRem x y)
  rem x y = snd (quotRem x y)
  div x y = fst (divMod x y)
  mod x y = snd (divMod x y)

  quotRem, divMod :: a -> a -> (a, a)
  divMod x !y = case quotRem x y of
    (q, !r) | signum r == negate (signum y) -> (q - 1, r + y)
            | otherwise -> (q, r)

  toInteger :: a -> Integer

  -- | 'gcd', as a hidden method, since the built-in types have a faster way.
  greatestDivisor :: a -> a -> a
  greatestDivisor x y = euclid (abs x) (abs y)
    where
      euclid !a !b = if b == 0 then a else euclid b (a `rem` b)

subtract :: Num a => a -> a -> a
subtract x y = y - x

even, odd :: Integral a => a -> Bool
even n = n `rem` 2 == 0
odd n = n `rem` 2 /= 0

gcd, lcm :: Integral a => a -> a -> a
gcd x y = greatestDivisor x y
lcm x !y = if y == 0 then 0 else let !x' = x in if x' == 0 then 0 else abs (x' `quot` gcd x' y * y)

fromIntegral :: (Integral a, Num b) => a -> b
fromIntegral n = fromInteger (toInteger n)

(^) :: (Num a, Integral b) => a -> b -> a
x ^ n
  | count > 0 = toPositivePower x count
  | count == 0 = 1
  | otherwise = errorWithoutStackTrace "Negative exponent"
  where
    !count = toInteger n

-- | The order of the products is GHC's, which decides how a 'Double' is rounded.
powerBySquaring :: forall a. Num a => a -> Integer -> a
powerBySquaring !x !n
  | n == 1 = x
  | even n = powerBySquaring (x * x) (n `quot` 2)
  | otherwise = gather (x * x) (n `quot` 2) x
  where
    gather :: a -> Integer -> a -> a
    gather !square !bits !total
      | bits == 1 = square * total
      | otherwise = gather (square * square) (bits `quot` 2) (if even bits then total else square * total)

-- | A pair of evaluated components.
strictPair :: a -> b -> (a, b)
strictPair !x !y = (x, y)
