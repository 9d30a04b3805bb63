-- | Types to stand for the variables of a polymorphic property.
module Test.QuickCheck.Poly (A (..), B (..), C (..), OrdA (..), OrdB (..), OrdC (..)) where

import Needful.QuickCheck.Arbitrary
import Needful.QuickCheck.CoArbitrary
import Test.QuickCheck.Function

-- | A whole number from one up.
newtype Counting = Counting Integer

instance Arbitrary Counting where
  arbitrary = fmap (Counting . (+ 1) . abs) arbitrary
  shrink (Counting n) = map Counting (filter (> 0) (shrink n))

counted :: Counting -> Integer
counted (Counting n) = n

newtype A = A {unA :: Integer}
  deriving (Eq, CoArbitrary)

instance Show A where showsPrec p = showsPrec p . unA
instance Arbitrary A where { arbitrary = fmap (A . counted) arbitrary; shrink = shrinkMap (A . counted) (Counting . unA) }
instance Function A where function = functionMap unA A

newtype B = B {unB :: Integer}
  deriving (Eq, CoArbitrary)

instance Show B where showsPrec p = showsPrec p . unB
instance Arbitrary B where { arbitrary = fmap (B . counted) arbitrary; shrink = shrinkMap (B . counted) (Counting . unB) }
instance Function B where function = functionMap unB B

newtype C = C {unC :: Integer}
  deriving (Eq, CoArbitrary)

instance Show C where showsPrec p = showsPrec p . unC
instance Arbitrary C where { arbitrary = fmap (C . counted) arbitrary; shrink = shrinkMap (C . counted) (Counting . unC) }
instance Function C where function = functionMap unC C

newtype OrdA = OrdA {unOrdA :: Integer}
  deriving (Eq, Ord, Num, CoArbitrary)

instance Show OrdA where showsPrec p = showsPrec p . unOrdA
instance Arbitrary OrdA where { arbitrary = fmap (OrdA . counted) arbitrary; shrink = shrinkMap (OrdA . counted) (Counting . unOrdA) }
instance Function OrdA where function = functionMap unOrdA OrdA

newtype OrdB = OrdB {unOrdB :: Integer}
  deriving (Eq, Ord, Num, CoArbitrary)

instance Show OrdB where showsPrec p = showsPrec p . unOrdB
instance Arbitrary OrdB where { arbitrary = fmap (OrdB . counted) arbitrary; shrink = shrinkMap (OrdB . counted) (Counting . unOrdB) }
instance Function OrdB where function = functionMap unOrdB OrdB

newtype OrdC = OrdC {unOrdC :: Integer}
  deriving (Eq, Ord, Num, CoArbitrary)

instance Show OrdC where showsPrec p = showsPrec p . unOrdC
instance Arbitrary OrdC where { arbitrary = fmap (OrdC . counted) arbitrary; shrink = shrinkMap (OrdC . counted) (Counting . unOrdC) }
instance Function OrdC where function = functionMap unOrdC OrdC
