-- | Floating-point numbers of single precision.
module Needful.Base.Float where

data Float
{-# MACHINE_FLOAT Float #-}

instance Eq Float where
  (==) = primFloatEqual
  (/=) = primFloatNotEqual

instance Ord Float where
  compare = primFloatCompare
  (<) = primFloatLess
  (<=) = primFloatLessEqual
  (>) = primFloatGreater
  (>=) = primFloatGreaterEqual
  max !x !y = if x <= y then y else x
  min !x !y = if x <= y then x else y

instance Num Float where
  (+) = primFloatAdd
  (-) = primFloatSubtract
  (*) = primFloatMultiply
  negate = primFloatNegate
  abs = primFloatAbs
  signum !x = if x > 0 then 1 else if x < 0 then -1 else x
  fromInteger = primIntegerToFloat

instance Real Float where
  toRational x = ratioOfDecoded (decodeFloat x)
  toFraction !x = if survivesAsRatio wide then fromDouble wide else fromRational (toRational x)
    where
      !wide = primFloatToDouble x

instance Fractional Float where
  (/) = primFloatDivide
  fromRational (n :% d) = primFloatFromRatio n d
  fromDouble = primDoubleToFloat

instance Floating Float where
  pi = 3.141592653589793238
  (**) = primFloatPower
  exp = primFloatExp
  log = primFloatLog
  sqrt = primFloatSqrt
  sin = primFloatSin
  cos = primFloatCos
  tan = primFloatTan
  asin = primFloatAsin
  acos = primFloatAcos
  atan = primFloatAtan
  sinh = primFloatSinh
  cosh = primFloatCosh
  tanh = primFloatTanh
  asinh = primFloatAsinh
  acosh = primFloatAcosh
  atanh = primFloatAtanh
  log1p = primFloatLog1p
  expm1 = primFloatExpm1
  log1pexp x = accurateLog1pexp x
  log1mexp x = accurateLog1mexp x

instance RealFrac Float where
  properFraction x = wholeAndFraction x
  truncate x = fromInteger (primDoubleTruncate (widenedToRound x))
  round x = fromInteger (primDoubleRound (widenedToRound x))
  ceiling x = fromInteger (primDoubleCeiling (widenedToRound x))
  floor x = fromInteger (primDoubleFloor (widenedToRound x))

-- | Infinity and NaN round to the numbers that their bits spell, which differ from a 'Double''s.
widenedToRound :: Float -> Double
widenedToRound !x = if x - x == 0 then primFloatToDouble x else uncurry encodeFloat (decodeFloat x)

instance RealFloat Float where
  floatRadix _ = 2
  floatDigits _ = 24
  floatRange _ = (-125, 128)
  decodeFloat = primFloatDecode
  encodeFloat = primFloatEncode
  isNaN !x = x /= x
  isInfinite x = abs x == 1 / 0
  isDenormalized !x = x /= 0 && abs x < 1.17549435e-38
  isNegativeZero !x = x == 0 && 1 / x < 0
  isIEEE _ = True

instance Enum Float where
  succ x = x + 1
  pred x = x - 1
  toEnum n = fromIntegral n
  fromEnum x = truncate x
  enumFrom x = enumFromFraction x
  enumFromThen !x y = multiplesFrom x (y - x) 0
  enumFromTo x limit = enumFromToFraction x limit
  enumFromThenTo !x y limit = multiplesUpTo limit x (y - x) 0

instance Show Float where
  showsPrec p x = showsFloating p x
  show = primFloatShow

instance Read Float where
  readsPrec _ = readsFloating primFloatParse
  readPlain text = if primTextIsDecimal text then Just $! primFloatParse text else Nothing
