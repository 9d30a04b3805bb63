-- | Whole numbers that are never negative.
module Numeric.Natural (Natural, minusNaturalMaybe) where

import Data.Bits
import Needful.Base

-- | An 'Integer' from zero up. It has no constructor, so traces print it as a number.
data Natural

natural :: Integer -> Natural
natural !n = if n < 0 then throw Underflow else primCoerce n

through :: (Integer -> Integer -> Integer) -> Natural -> Natural -> Natural
through operation x y = natural (operation (toInteger x) (toInteger y))

minusNaturalMaybe :: Natural -> Natural -> Maybe Natural
minusNaturalMaybe !x !y = if x < y then Nothing else Just (x - y)

instance Eq Natural where
  x == y = toInteger x == toInteger y

instance Ord Natural where
  compare x y = compare (toInteger x) (toInteger y)
  max x y = through max x y
  min x y = through min x y

instance Num Natural where
  x + y = through (+) x y
  x - y = through (-) x y
  x * y = through (*) x y
  abs x = x
  signum x = natural (signum (toInteger x))
  fromInteger n = natural n
  toPositivePower x n = natural (toPositivePower (toInteger x) n)

instance Real Natural where
  toRational x = toRational (toInteger x)

instance Integral Natural where
  quot x y = through quot x y
  rem x y = through rem x y
  div x y = quot x y
  mod x y = rem x y
  quotRem !x !y = strictPair (quot x y) (rem x y)
  divMod x y = quotRem x y
  toInteger x = primCoerce x
  greatestDivisor x y = through gcd x y

instance Enum Natural where
  succ x = x + 1
  pred x = x - 1
  toEnum !n = if n < 0 then errorWithoutStackTrace "toEnum: unexpected negative Int" else fromIntegral n
  fromEnum !x
    | toInteger x <= toInteger (maxBound :: Int) = fromIntegral x
    | otherwise = errorWithoutStackTrace "fromEnum: out of Int range"
  enumFrom !x = let !next = x + 1 in x : enumFrom next
  enumFromThen !x !y = if x <= y then map natural [toInteger x, toInteger y ..] else [x, y .. 0]
  enumFromTo x limit = enumFromToByOne x limit
  enumFromThenTo x y limit = map natural [toInteger x, toInteger y .. toInteger limit]

instance Ix Natural where
  range (low, high) = [low .. high]
  inRange = isBetween
  unsafeIndex (low, _) i = fromIntegral (i - low)
  index bounds i = indexOrExplain "Natural" bounds i

instance Show Natural where
  showsPrec p x = showsPrec p (toInteger x)

instance Read Natural where
  readsPrec p text = [(natural n, rest) | (n, rest) <- readsPrec p text, n >= 0]

instance Bits Natural where
  x .&. y = through (.&.) x y
  x .|. y = through (.|.) x y
  xor x y = through xor x y
  complement _ = errorWithoutStackTrace "Bits.complement: Natural complement undefined"
  shift x i = natural (shift (toInteger x) i)
  rotate x i = shift x i
  zeroBits = 0
  bit i = natural (bit i)
  clearBit x i = natural (clearBit (toInteger x) i)
  testBit x i = testBit (toInteger x) i
  bitSizeMaybe _ = Nothing
  isSigned _ = False
  popCount x = popCount (toInteger x)
