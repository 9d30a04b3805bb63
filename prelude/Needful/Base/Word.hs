-- | Natural numbers of 64 bits, which wrap around.
module Needful.Base.Word where

data Word
{-# MACHINE_INTEGER Word #-}

instance Eq Word where
  (==) = primWordEqual
  (/=) = primWordNotEqual

instance Ord Word where
  compare = primWordCompare
  (<) = primWordLess
  (<=) = primWordLessEqual
  (>) = primWordGreater
  (>=) = primWordGreaterEqual
  max !x !y = if x <= y then y else x
  min !x !y = if x <= y then x else y

instance Bounded Word where
  minBound = 0
  maxBound = 18446744073709551615

instance Num Word where
  (+) = primWordAdd
  (-) = primWordSubtract
  (*) = primWordMultiply
  negate = primWordNegate
  abs x = x
  signum x = if x == 0 then 0 else 1
  fromInteger = primIntegerToWord

instance Real Word where
  toRational n = toInteger n :% 1

instance Integral Word where
  quot = primWordQuot
  rem = primWordRem
  div = primWordQuot
  mod = primWordRem
  quotRem !x !y = strictPair (x `quot` y) (x `rem` y)
  divMod x y = quotRem x y
  toInteger = primWordToInteger

instance Enum Word where
  succ x = checkedSucc "Word" x
  pred x = checkedPred "Word" x
  toEnum n = checkedToEnum "Word" n
  fromEnum x = checkedFromEnum "Word" x
  enumFrom x = enumFromToByOne x maxBound
  enumFromThen x y = enumFromThenToBound x y
  enumFromTo x limit = enumFromToByOne x limit
  enumFromThenTo x y limit = enumFromThenToWhole x y limit

instance Show Word where
  showsPrec p x = showsPrec p (toInteger x)

instance Read Word where
  readsPrec _ = readsInteger
  readPlain = readPlainInteger
