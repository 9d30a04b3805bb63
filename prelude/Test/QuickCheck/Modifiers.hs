-- | Wrappers that change how a property's argument is generated, shrunk or shown.
module Test.QuickCheck.Modifiers
  ( Positive (..), Negative (..), NonZero (..), NonNegative (..), NonPositive (..), Large (..), Small (..)
  , OrderedList (..), SortedList (..), NonEmptyList (..), InfiniteList (..)
  , ASCIIString (..), UnicodeString (..), PrintableString (..)
  , Blind (..), Fixed (..), Shrink2 (..), Smart (..), Shrinking (..), ShrinkState (..)
  ) where

import Data.Char (isAscii, isPrint)
import Data.Ix
import Data.List (sort, transpose)
import Needful.QuickCheck.Arbitrary
import Needful.QuickCheck.Property (discard)
import Needful.QuickCheck.Shrink
import Test.QuickCheck.Gen

newtype Positive a = Positive {getPositive :: a}
  deriving (Eq, Ord, Show, Read, Enum, Functor)

instance (Num a, Ord a, Arbitrary a) => Arbitrary (Positive a) where
  arbitrary = fmap Positive (fmap abs arbitrary `suchThat` (> 0))
  shrink (Positive x) = map Positive (filter (> 0) (shrink x))

newtype Negative a = Negative {getNegative :: a}
  deriving (Eq, Ord, Show, Read, Enum, Functor)

instance (Num a, Ord a, Arbitrary a) => Arbitrary (Negative a) where
  arbitrary = fmap Negative (arbitrary `suchThat` (< 0))
  shrink (Negative x) = map Negative (filter (< 0) (shrink x))

newtype NonZero a = NonZero {getNonZero :: a}
  deriving (Eq, Ord, Show, Read, Enum, Functor)

instance (Num a, Eq a, Arbitrary a) => Arbitrary (NonZero a) where
  arbitrary = fmap NonZero (arbitrary `suchThat` (/= 0))
  shrink (NonZero x) = map NonZero (filter (/= 0) (shrink x))

newtype NonNegative a = NonNegative {getNonNegative :: a}
  deriving (Eq, Ord, Show, Read, Enum, Functor)

instance (Num a, Ord a, Arbitrary a) => Arbitrary (NonNegative a) where
  arbitrary = fmap NonNegative (fmap abs arbitrary `suchThat` (>= 0))
  shrink (NonNegative x) = map NonNegative (filter (>= 0) (shrink x))

newtype NonPositive a = NonPositive {getNonPositive :: a}
  deriving (Eq, Ord, Show, Read, Enum, Functor)

instance (Num a, Ord a, Arbitrary a) => Arbitrary (NonPositive a) where
  arbitrary = fmap NonPositive (arbitrary `suchThat` (<= 0))
  shrink (NonPositive x) = map NonPositive (filter (<= 0) (shrink x))

newtype Large a = Large {getLarge :: a}
  deriving (Eq, Ord, Show, Read, Num, Integral, Real, Enum, Ix, Functor)

instance (Integral a, Bounded a) => Arbitrary (Large a) where
  arbitrary = fmap Large arbitrarySizedBoundedIntegral
  shrink (Large x) = map Large (shrinkIntegral x)

newtype Small a = Small {getSmall :: a}
  deriving (Eq, Ord, Show, Read, Num, Integral, Real, Enum, Ix, Functor)

instance Integral a => Arbitrary (Small a) where
  arbitrary = fmap Small arbitrarySizedIntegral
  shrink (Small x) = map Small (shrinkIntegral x)

newtype OrderedList a = Ordered {getOrdered :: [a]}
  deriving (Eq, Ord, Show, Read, Functor)

instance (Ord a, Arbitrary a) => Arbitrary (OrderedList a) where
  arbitrary = fmap Ordered orderedList
  shrink (Ordered x) = map Ordered (filter (\ys -> and (zipWith (<=) ys (drop 1 ys))) (shrink x))

newtype SortedList a = Sorted {getSorted :: [a]}
  deriving (Eq, Ord, Show, Read, Functor)

instance (Ord a, Arbitrary a) => Arbitrary (SortedList a) where
  arbitrary = fmap Sorted orderedList
  shrink (Sorted x) = map Sorted (map sort (shrink x))

newtype NonEmptyList a = NonEmpty {getNonEmpty :: [a]}
  deriving (Eq, Ord, Show, Read, Functor)

instance Arbitrary a => Arbitrary (NonEmptyList a) where
  arbitrary = fmap NonEmpty (arbitrary `suchThat` (not . null))
  shrink (NonEmpty x) = map NonEmpty (filter (not . null) (shrink x))

newtype ASCIIString = ASCIIString {getASCIIString :: String}
  deriving (Eq, Ord, Show, Read)

instance Arbitrary ASCIIString where
  arbitrary = fmap ASCIIString (listOf arbitraryASCIIChar)
  shrink (ASCIIString x) = map ASCIIString (filter (all isAscii) (shrink x))

newtype UnicodeString = UnicodeString {getUnicodeString :: String}
  deriving (Eq, Ord, Show, Read)

instance Arbitrary UnicodeString where
  arbitrary = fmap UnicodeString (listOf arbitraryUnicodeChar)
  shrink (UnicodeString x) = map UnicodeString (shrink x)

newtype PrintableString = PrintableString {getPrintableString :: String}
  deriving (Eq, Ord, Show, Read)

instance Arbitrary PrintableString where
  arbitrary = fmap PrintableString (listOf arbitraryPrintableChar)
  shrink (PrintableString x) = map PrintableString (filter (all isPrint) (shrink x))

newtype Fixed a = Fixed {getFixed :: a}
  deriving (Eq, Ord, Show, Read, Num, Integral, Real, Enum, Functor)

instance Arbitrary a => Arbitrary (Fixed a) where
  arbitrary = fmap Fixed arbitrary

newtype Shrink2 a = Shrink2 {getShrink2 :: a}
  deriving (Eq, Ord, Show, Read, Num, Integral, Real, Enum, Functor)

instance Arbitrary a => Arbitrary (Shrink2 a) where
  arbitrary = fmap Shrink2 arbitrary
  shrink (Shrink2 x) = map Shrink2 (shrink x ++ concatMap shrink (shrink x))

newtype Blind a = Blind {getBlind :: a}
  deriving (Eq, Ord, Num, Integral, Real, Enum, Functor)

instance Arbitrary a => Arbitrary (Blind a) where
  arbitrary = fmap Blind arbitrary
  shrink (Blind x) = map Blind (shrink x)

instance Show (Blind a) where
  show _ = "(*)"

-- | Shrinks to the prefix that a failure needs. A test that looks past that is discarded.
data InfiniteList a = InfiniteList {getInfiniteList :: [a], infiniteListInternalData :: Maybe [a]}

instance Show a => Show (InfiniteList a) where
  showsPrec _ (InfiniteList _ Nothing) = showString "<infinite list>"
  showsPrec p (InfiniteList _ (Just prefix)) = showParen (p > 10) (shows prefix . showString " ++ ...")

instance Arbitrary a => Arbitrary (InfiniteList a) where
  arbitrary = fmap (`InfiniteList` Nothing) infiniteList
  shrink (InfiniteList xs known) =
    [InfiniteList (prefix ++ discard) (Just prefix) | prefix <- maybe (map (`take` xs) (iterate (* 2) 1)) shrink known]

-- | Remembers which candidate last failed, and starts near it.
data Smart a = Smart Int a
  deriving (Functor)

instance Show a => Show (Smart a) where
  showsPrec p (Smart _ x) = showsPrec p x

instance Arbitrary a => Arbitrary (Smart a) where
  arbitrary = fmap (Smart 0) arbitrary
  shrink (Smart latest x) = case splitAt (latest - 2) (zipWith Smart [0 ..] (shrink x)) of
    (before, after) -> concat (transpose [before, after])

data Shrinking s a = Shrinking s a
  deriving (Functor)

class ShrinkState s a where
  shrinkInit :: a -> s
  shrinkState :: a -> s -> [(a, s)]

instance Show a => Show (Shrinking s a) where
  showsPrec p (Shrinking _ x) = showsPrec p x

instance (Arbitrary a, ShrinkState s a) => Arbitrary (Shrinking s a) where
  arbitrary = fmap (\x -> Shrinking (shrinkInit x) x) arbitrary
  shrink (Shrinking s x) = map (uncurry (flip Shrinking)) (shrinkState x s)
