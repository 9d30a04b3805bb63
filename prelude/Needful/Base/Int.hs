-- | Integers of 64 bits, which wrap around.
module Needful.Base.Int where

data Int
{-# MACHINE_INTEGER Int #-}

instance Eq Int where
  (==) = primIntEqual
  (/=) = primIntNotEqual

instance Ord Int where
  compare = primIntCompare
  (<) = primIntLess
  (<=) = primIntLessEqual
  (>) = primIntGreater
  (>=) = primIntGreaterEqual
  max !x !y = if x <= y then y else x
  min !x !y = if x <= y then x else y

instance Bounded Int where
  minBound = -9223372036854775808
  maxBound = 9223372036854775807

instance Num Int where
  (+) = primIntAdd
  (-) = primIntSubtract
  (*) = primIntMultiply
  negate = primIntNegate
  abs = primIntAbs
  signum = primIntSignum
  fromInteger = primIntegerToInt

instance Real Int where
  toRational n = toInteger n :% 1

instance Integral Int where
  quot = primIntQuot
  rem = primIntRem
  div = primIntDiv
  mod = primIntMod
  quotRem !x !y = let !q = x `quot` y; !r = x `rem` y in (q, r)
  divMod !x !y = let !q = x `div` y; !r = x `mod` y in (q, r)
  toInteger = primIntToInteger
  greatestDivisor x y = fromInteger (primIntegerGcd (toInteger x) (toInteger y))

instance Enum Int where
  succ !x
    | x == maxBound = errorWithoutStackTrace "Prelude.Enum.succ{Int}: tried to take `succ' of maxBound"
    | otherwise = x + 1
  pred !x
    | x == minBound = errorWithoutStackTrace "Prelude.Enum.pred{Int}: tried to take `pred' of minBound"
    | otherwise = x - 1
  toEnum n = n
  fromEnum n = n
  {-# FUSE enumFrom arity 1 builds by intsFromFused #-}
  enumFrom !x = if x == maxBound then [x] else let !next = x + 1 in x : enumFrom next
  enumFromThen !x !y
    | (x <= y) == (y <= next) = x : enumFromThen y next
    | otherwise = [x, y]
    where
      !next = y + (y - x)
  {-# FUSE enumFromTo arity 2 builds by intsFromToFused #-}
  enumFromTo !x !y
    | x < y = let !next = x + 1 in x : enumFromTo next y
    | x == y = [x]
    | otherwise = []
  {-# FUSE enumFromThenTo arity 3 builds by intsFromThenToFused #-}
  enumFromThenTo x y limit = enumFromThenToWhole x y limit

instance Show Int where
  showsPrec = primIntShowsPrec
  show = primIntShow

instance Read Int where
  readsPrec _ = readsInteger
  readPlain = readPlainInteger
