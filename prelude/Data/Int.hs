-- | Signed integers of fixed sizes, which wrap around.
module Data.Int (Int, Int8, Int16, Int32, Int64) where

import Data.Bits
import Needful.Base
import Needful.Narrow

{-# DISPLAY Int8 n = n #-}
newtype Int8 = Int8 (Narrow Signed8)
  deriving (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits)

{-# DISPLAY Int16 n = n #-}
newtype Int16 = Int16 (Narrow Signed16)
  deriving (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits)

{-# DISPLAY Int32 n = n #-}
newtype Int32 = Int32 (Narrow Signed32)
  deriving (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits)

{-# DISPLAY Int64 n = n #-}
newtype Int64 = Int64 Int
  deriving (Eq, Ord, Bounded, Ix, Num, Real, Integral, Bits, FiniteBits)

instance Enum Int64 where
  succ x = checkedSucc "Int64" x
  pred x = checkedPred "Int64" x
  toEnum n = checkedToEnum "Int64" n
  fromEnum x = checkedFromEnum "Int64" x
  enumFrom x = enumFromToByOne x maxBound
  enumFromThen x y = enumFromThenToBound x y
  enumFromTo x limit = enumFromToByOne x limit
  enumFromThenTo x y limit = enumFromThenToWhole x y limit

instance Show Int8 where showsPrec p x = showsPrec p (toInteger x)
instance Show Int16 where showsPrec p x = showsPrec p (toInteger x)
instance Show Int32 where showsPrec p x = showsPrec p (toInteger x)
instance Show Int64 where showsPrec p x = showsPrec p (toInteger x)

instance Read Int8 where { readsPrec _ = readsInteger; readPlain = readPlainInteger }
instance Read Int16 where { readsPrec _ = readsInteger; readPlain = readPlainInteger }
instance Read Int32 where { readsPrec _ = readsInteger; readPlain = readPlainInteger }
instance Read Int64 where { readsPrec _ = readsInteger; readPlain = readPlainInteger }
