-- | Exact fractions.
module Needful.Base.Ratio where

infixl 7 %, :%

-- | In lowest terms, with a positive denominator.
{-# SHOWN_AS (:%) (%) #-}
data Ratio a = !a :% !a
  deriving (Eq)

type Rational = Ratio Integer

(%) :: Integral a => a -> a -> Ratio a
(%) !n !d
  | d == 0 = throw RatioZeroDenominator
  | otherwise = let !common = gcd n d * signum d in (n `quot` common) :% (d `quot` common)

numerator, denominator :: Ratio a -> a
numerator (n :% _) = n
denominator (_ :% d) = d

instance Integral a => Ord (Ratio a) where
  compare (a :% b) (c :% d) = compare (a * d) (c * b)
  max !x !y = if x <= y then y else x
  min !x !y = if x <= y then x else y

instance Integral a => Num (Ratio a) where
  (a :% b) + (c :% d) = (a * d + c * b) % (b * d)
  (a :% b) - (c :% d) = (a * d - c * b) % (b * d)
  (a :% b) * (c :% d) = (a * c) % (b * d)
  negate (n :% d) = negate n :% d
  abs (n :% d) = abs n :% d
  signum (n :% _) = signum n :% 1
  fromInteger n = fromInteger n :% 1
  toPositivePower (n :% d) count = toPositivePower n count :% toPositivePower d count

instance Integral a => Fractional (Ratio a) where
  (a :% b) / (c :% d) = (a * d) % (b * c)
  recip (n :% d) = d % n
  fromRational (n :% d) = fromInteger n % fromInteger d

instance Integral a => Real (Ratio a) where
  toRational (n :% d) = toInteger n :% toInteger d

instance Integral a => RealFrac (Ratio a) where
  properFraction (n :% d) = case quotRem n d of (whole, rest) -> (fromIntegral whole, rest :% d)

instance Integral a => Enum (Ratio a) where
  succ x = x + 1
  pred x = x - 1
  toEnum n = fromIntegral n
  fromEnum x = truncate x
  enumFrom x = enumFromFraction x
  enumFromThen !x y = multiplesFrom x (y - x) 0
  enumFromTo x limit = enumFromToFraction x limit
  enumFromThenTo !x y limit = multiplesUpTo limit x (y - x) 0

instance Show a => Show (Ratio a) where
  showsPrec p (n :% d) = showParen (p > 7) (showsPrec 8 n . showString " % " . showsPrec 8 d)

instance (Integral a, Read a) => Read (Ratio a) where
  readsPrec p = readParen (p > 7) $ \text ->
    [(n % d, rest) | (n, s) <- readsPrec 8 text, ("%", t) <- lex s, (d, rest) <- readsPrec 8 t]

-- The value of a literal such as 1e5000, whose exponent is too large to multiply out before it is needed.
timesPowerOfTen :: Integer -> Integer -> Rational
timesPowerOfTen m e
  | m == 0 = 0 :% 1
  | e < 0 = m % (10 ^ negate e)
  | otherwise = (m * 10 ^ e) :% 1
