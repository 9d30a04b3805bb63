-- | Integers of any size.
module Needful.Base.Integer where

data Integer

instance Eq Integer where
  (==) = primIntegerEqual
  (/=) = primIntegerNotEqual

instance Ord Integer where
  compare = primIntegerCompare
  (<) = primIntegerLess
  (<=) = primIntegerLessEqual
  (>) = primIntegerGreater
  (>=) = primIntegerGreaterEqual
  max !x !y = if x <= y then y else x
  min !x !y = if x <= y then x else y

instance Num Integer where
  (+) = primIntegerAdd
  (-) = primIntegerSubtract
  (*) = primIntegerMultiply
  negate = primIntegerNegate
  abs = primIntegerAbs
  signum = primIntegerSignum
  fromInteger n = n
  toPositivePower = primIntegerPower

instance Real Integer where
  toRational n = toInteger n :% 1

instance Integral Integer where
  quot = primIntegerQuot
  rem = primIntegerRem
  div = primIntegerDiv
  mod = primIntegerMod
  quotRem = primIntegerQuotRem
  divMod = primIntegerDivMod
  toInteger n = n
  greatestDivisor = primIntegerGcd

instance Enum Integer where
  succ x = x + 1
  pred x = x - 1
  toEnum = primIntToInteger
  fromEnum = primIntegerToInt
  {-# FUSE enumFrom arity 1 builds by integersFromFused #-}
  enumFrom !x = let !next = x + 1 in x : enumFrom next
  enumFromThen !x !y = let !next = y + (y - x) in x : enumFromThen y next
  {-# FUSE enumFromTo arity 2 builds by integersFromToFused #-}
  enumFromTo !x !y
    | x < y = let !next = x + 1 in x : enumFromTo next y
    | x == y = [x]
    | otherwise = []
  enumFromThenTo x y limit = enumFromThenToWhole x y limit

instance Show Integer where
  showsPrec = primIntegerShowsPrec
  show = primIntegerShow

instance Read Integer where
  readsPrec _ = readsInteger
  readPlain = readPlainInteger
