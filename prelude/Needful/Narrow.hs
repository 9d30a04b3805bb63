-- | Integers of fewer than 64 bits, written once for every width and sign.
module Needful.Narrow (Narrow, Signed8, Signed16, Signed32, Unsigned8, Unsigned16, Unsigned32) where

import Data.Bits
import Needful.Base

-- | An 'Int' within the range of the width @w@. It has no constructor, so traces print it as a number.
data Narrow w
{-# MACHINE_INTEGER Narrow #-}

type role Narrow nominal

unchecked :: Int -> Narrow w
unchecked n = primCoerce n

widen :: Narrow w -> Int
widen x = primCoerce x

class Width w where
  -- | Keeps the low bits.
  wrap :: Int -> Narrow w

  -- | Does not evaluate its argument.
  width :: Narrow w -> Int

data Signed8

instance Width Signed8 where
  wrap n = unchecked (shiftR (shiftL n 56) 56)
  width _ = 8

data Signed16

instance Width Signed16 where
  wrap n = unchecked (shiftR (shiftL n 48) 48)
  width _ = 16

data Signed32

instance Width Signed32 where
  wrap n = unchecked (shiftR (shiftL n 32) 32)
  width _ = 32

data Unsigned8

instance Width Unsigned8 where
  wrap n = unchecked (n .&. 0xff)
  width _ = 8

data Unsigned16

instance Width Unsigned16 where
  wrap n = unchecked (n .&. 0xffff)
  width _ = 16

data Unsigned32

instance Width Unsigned32 where
  wrap n = unchecked (n .&. 0xffffffff)
  width _ = 32

nameOf :: Width w => Narrow w -> String
nameOf x = (if isSigned x then "Int" else "Word") ++ show (width x)

-- | The bits, without the copies of the sign above them.
ownBits :: Width w => Narrow w -> Int
ownBits !x = widen x .&. (bit (width x) - 1)

instance Eq (Narrow w) where
  x == y = widen x == widen y
  x /= y = widen x /= widen y

instance Ord (Narrow w) where
  compare x y = compare (widen x) (widen y)
  x < y = widen x < widen y
  x <= y = widen x <= widen y
  x > y = widen x > widen y
  x >= y = widen x >= widen y
  max x y = unchecked (max (widen x) (widen y))
  min x y = unchecked (min (widen x) (widen y))

instance Width w => Bounded (Narrow w) where
  minBound = min 0 (bit (width (0 :: Narrow w) - 1))
  maxBound = complement minBound

instance Width w => Num (Narrow w) where
  x + y = wrap (widen x + widen y)
  x - y = wrap (widen x - widen y)
  x * y = wrap (widen x * widen y)
  negate x = wrap (negate (widen x))
  abs x = wrap (abs (widen x))
  signum x = unchecked (signum (widen x))
  fromInteger n = wrap (fromInteger n)

instance Width w => Real (Narrow w) where
  toRational x = toRational (widen x)

instance Width w => Integral (Narrow w) where
  quot x y = exactQuotient (widen x `quot` widen y)
  div x y = exactQuotient (widen x `div` widen y)
  rem x y = unchecked (widen x `rem` widen y)
  mod x y = unchecked (widen x `mod` widen y)
  quotRem !x !y = strictPair (x `quot` y) (x `rem` y)
  divMod !x !y = strictPair (x `div` y) (x `mod` y)
  toInteger x = toInteger (widen x)

exactQuotient :: Width w => Int -> Narrow w
exactQuotient !n = let !x = wrap n in if widen x == n then x else overflowError

instance Width w => Enum (Narrow w) where
  succ !x = checkedSucc (nameOf x) x
  pred !x = checkedPred (nameOf x) x
  toEnum n = checkedToEnum (nameOf (0 :: Narrow w)) n
  fromEnum x = widen x
  enumFrom x = enumFromToByOne x maxBound
  enumFromThen x y = enumFromThenToBound x y
  enumFromTo x limit = enumFromToByOne x limit
  enumFromThenTo x y limit = enumFromThenToWhole x y limit

instance Width w => Ix (Narrow w) where
  range (low, high) = [low .. high]
  inRange = isBetween
  unsafeIndex (low, _) i = widen i - widen low

instance Width w => Bits (Narrow w) where
  x .&. y = unchecked (widen x .&. widen y)
  x .|. y = unchecked (widen x .|. widen y)
  xor x y = unchecked (xor (widen x) (widen y))
  complement x = wrap (complement (widen x))
  shiftL x i = wrap (shiftL (widen x) i)
  shiftR x i = unchecked (shiftR (widen x) i)
  rotate !x i = let !left = i `mod` width x in wrap (shiftL (ownBits x) left .|. shiftR (ownBits x) (width x - left))
  zeroBits = 0
  bit i = wrap (bit i)
  testBit x i = testBitDefault x i
  bitSizeMaybe x = Just (width x)
  isSigned _ = (wrap (-1) :: Narrow w) < 0
  popCount x = popCount (ownBits x)

instance Width w => FiniteBits (Narrow w) where
  finiteBitSize x = width x
  countLeadingZeros !x = countLeadingZeros (ownBits x) - (64 - width x)
  countTrailingZeros !x = min (width x) (countTrailingZeros (widen x))
