-- | The default generator and shrinker of each type.
module Needful.QuickCheck.Arbitrary where

import Control.Applicative
import Data.Bits
import Data.Char
import Data.Complex
import Data.Foldable (toList)
import Data.Functor.Identity
import Data.Int
import Data.List (sort)
import Data.Monoid
import Data.Ratio
import Data.Tree (Tree (..))
import Data.Word
import qualified Data.IntMap as IntMap
import qualified Data.IntSet as IntSet
import qualified Data.Map as Map
import qualified Data.Sequence as Seq
import qualified Data.Set as Set
import Needful.QuickCheck.Shrink
import Needful.Random.Class
import Test.QuickCheck.Gen
import Test.QuickCheck.Random

class Arbitrary a where
  arbitrary :: Gen a

  shrink :: a -> [a]
  shrink _ = []

class Arbitrary1 f where
  liftArbitrary :: Gen a -> Gen (f a)

  liftShrink :: (a -> [a]) -> f a -> [f a]
  liftShrink _ _ = []

class Arbitrary2 f where
  liftArbitrary2 :: Gen a -> Gen b -> Gen (f a b)

  liftShrink2 :: (a -> [a]) -> (b -> [b]) -> f a b -> [f a b]
  liftShrink2 _ _ _ = []

arbitrary1 :: (Arbitrary1 f, Arbitrary a) => Gen (f a)
arbitrary1 = liftArbitrary arbitrary

shrink1 :: (Arbitrary1 f, Arbitrary a) => f a -> [f a]
shrink1 x = liftShrink shrink x

arbitrary2 :: (Arbitrary2 f, Arbitrary a, Arbitrary b) => Gen (f a b)
arbitrary2 = liftArbitrary2 arbitrary arbitrary

shrink2 :: (Arbitrary2 f, Arbitrary a, Arbitrary b) => f a b -> [f a b]
shrink2 x = liftShrink2 shrink shrink x

shrinkMap :: Arbitrary a => (a -> b) -> (b -> a) -> b -> [b]
shrinkMap to from x = shrinkMapBy to from shrink x

applyArbitrary2 :: (Arbitrary a, Arbitrary b) => (a -> b -> r) -> Gen r
applyArbitrary2 f = f <$> arbitrary <*> arbitrary

applyArbitrary3 :: (Arbitrary a, Arbitrary b, Arbitrary c) => (a -> b -> c -> r) -> Gen r
applyArbitrary3 f = applyArbitrary2 f <*> arbitrary

applyArbitrary4 :: (Arbitrary a, Arbitrary b, Arbitrary c, Arbitrary d) => (a -> b -> c -> d -> r) -> Gen r
applyArbitrary4 f = applyArbitrary3 f <*> arbitrary

vector :: Arbitrary a => Int -> Gen [a]
vector n = vectorOf n arbitrary

orderedList :: (Ord a, Arbitrary a) => Gen [a]
orderedList = fmap sort arbitrary

infiniteList :: Arbitrary a => Gen [a]
infiniteList = infiniteListOf arbitrary

-- Numbers and characters

arbitrarySizedIntegral, arbitrarySizedNatural :: Integral a => Gen a
arbitrarySizedIntegral = representable (sized (\size -> chooseInt (negate size, size)))
arbitrarySizedNatural = representable (sized (\size -> chooseInt (0, size)))

representable :: forall a. Integral a => Gen Int -> Gen a
representable gen = fmap fromIntegral (gen `suchThat` \n -> toInteger (fromIntegral n :: a) == toInteger n)

-- | What 'arbitrarySizedIntegral' gives where every 'Int' fits, in fewer steps.
sizedInt :: Gen Int
sizedInt = MkGen (\seed !size -> unGen (chooseInt (negate size, size)) (left (left seed)) size)

arbitrarySizedFractional :: Fractional a => Gen a
arbitrarySizedFractional = sized $ \size -> do
  unit <- chooseInteger (1, 9999999999999)
  count <- chooseInteger (negate (toInteger size) * unit, toInteger size * unit)
  pure (fromRational (count % unit))

-- | The bits in use grow with the size, and all are in use by size 80.
arbitrarySizedBoundedIntegral :: forall a. (Bounded a, Integral a) => Gen a
arbitrarySizedBoundedIntegral = sized $ \size ->
  let !reach = bit (min width (max 40 width * size `div` 80))
   in fmap fromInteger (chooseInteger (max low (negate reach), min high reach))
  where
    low, high :: Integer
    low = toInteger (minBound :: a)
    high = toInteger (maxBound :: a)
    width :: Int
    width = length (halvings (high - low + 1)) - 1

arbitraryBoundedIntegral :: (Bounded a, Integral a) => Gen a
arbitraryBoundedIntegral = chooseBoundedIntegral (minBound, maxBound)

arbitraryBoundedRandom :: (Bounded a, Random a) => Gen a
arbitraryBoundedRandom = choose (minBound, maxBound)

arbitraryBoundedEnum :: (Bounded a, Enum a) => Gen a
arbitraryBoundedEnum = chooseEnum (minBound, maxBound)

arbitraryASCIIChar, arbitraryUnicodeChar, arbitraryPrintableChar :: Gen Char
arbitraryASCIIChar = chooseEnum ('\NUL', '\DEL')
arbitraryUnicodeChar = arbitraryBoundedEnum `suchThat` \c -> generalCategory c `notElem` [NotAssigned, Surrogate]
arbitraryPrintableChar = arbitrary `suchThat` isPrint

instance Arbitrary Int where { arbitrary = sizedInt; shrink = shrinkIntegral }
instance Arbitrary Integer where { arbitrary = fmap toInteger sizedInt; shrink = shrinkIntegral }
instance Arbitrary Word where { arbitrary = arbitrarySizedNatural; shrink = shrinkIntegral }
instance Arbitrary Int8 where { arbitrary = arbitrarySizedBoundedIntegral; shrink = shrinkIntegral }
instance Arbitrary Int16 where { arbitrary = arbitrarySizedBoundedIntegral; shrink = shrinkIntegral }
instance Arbitrary Int32 where { arbitrary = arbitrarySizedBoundedIntegral; shrink = shrinkIntegral }
instance Arbitrary Int64 where { arbitrary = arbitrarySizedBoundedIntegral; shrink = shrinkIntegral }
instance Arbitrary Word8 where { arbitrary = arbitrarySizedBoundedIntegral; shrink = shrinkIntegral }
instance Arbitrary Word16 where { arbitrary = arbitrarySizedBoundedIntegral; shrink = shrinkIntegral }
instance Arbitrary Word32 where { arbitrary = arbitrarySizedBoundedIntegral; shrink = shrinkIntegral }
instance Arbitrary Word64 where { arbitrary = arbitrarySizedBoundedIntegral; shrink = shrinkIntegral }
instance Arbitrary Float where { arbitrary = arbitrarySizedFractional; shrink = shrinkDecimal }
instance Arbitrary Double where { arbitrary = arbitrarySizedFractional; shrink = shrinkDecimal }
instance Integral a => Arbitrary (Ratio a) where { arbitrary = arbitrarySizedFractional; shrink = shrinkRealFrac }

instance Arbitrary a => Arbitrary (Complex a) where
  arbitrary = fmap (uncurry (:+)) arbitrary
  shrink (x :+ y) = map (uncurry (:+)) (shrink (x, y))

instance Arbitrary Char where
  arbitrary = frequency [(3, arbitraryASCIIChar), (1, arbitraryUnicodeChar)]
  shrink = shrinkCharacter

-- Sums and products

instance Arbitrary () where
  arbitrary = pure ()

instance Arbitrary Bool where
  arbitrary = arbitraryBoundedEnum
  shrink x = [False | x]

instance Arbitrary Ordering where
  arbitrary = arbitraryBoundedEnum
  shrink x = [EQ | x /= EQ] ++ [LT | x == GT]

instance Arbitrary QCGen where
  arbitrary = MkGen const

instance Arbitrary1 Maybe where
  liftArbitrary gen = frequency [(1, pure Nothing), (3, gen >>= pure . Just)]
  liftShrink smaller m = maybe [] (\x -> Nothing : map Just (smaller x)) m

instance Arbitrary2 Either where
  liftArbitrary2 lefts rights = oneof [lefts >>= pure . Left, rights >>= pure . Right]
  liftShrink2 f g e = either (map Left . f) (map Right . g) e

instance Arbitrary2 (,) where
  liftArbitrary2 xs ys = (,) <$> xs <*> ys
  liftShrink2 f g (x, y) = map (,y) (f x) ++ map (x,) (g y)

instance Arbitrary a => Arbitrary1 (Either a) where { liftArbitrary = liftArbitrary2 arbitrary; liftShrink = liftShrink2 shrink }
instance Arbitrary a => Arbitrary1 ((,) a) where { liftArbitrary = liftArbitrary2 arbitrary; liftShrink = liftShrink2 shrink }
instance Arbitrary a => Arbitrary (Maybe a) where { arbitrary = arbitrary1; shrink = shrink1 }
instance (Arbitrary a, Arbitrary b) => Arbitrary (Either a b) where { arbitrary = arbitrary2; shrink = shrink2 }
instance (Arbitrary a, Arbitrary b) => Arbitrary (a, b) where { arbitrary = arbitrary2; shrink = shrink2 }

instance (Arbitrary a, Arbitrary b, Arbitrary c) => Arbitrary (a, b, c) where
  arbitrary = fmap (\(a, (b, c)) -> (a, b, c)) arbitrary
  shrink (a, b, c) = map (\(a, (b, c)) -> (a, b, c)) (shrink (a, (b, c)))

instance (Arbitrary a, Arbitrary b, Arbitrary c, Arbitrary d) => Arbitrary (a, b, c, d) where
  arbitrary = fmap (\(a, (b, c, d)) -> (a, b, c, d)) arbitrary
  shrink (a, b, c, d) = map (\(a, (b, c, d)) -> (a, b, c, d)) (shrink (a, (b, c, d)))

instance (Arbitrary a, Arbitrary b, Arbitrary c, Arbitrary d, Arbitrary e) => Arbitrary (a, b, c, d, e) where
  arbitrary = fmap (\(a, (b, c, d, e)) -> (a, b, c, d, e)) arbitrary
  shrink (a, b, c, d, e) = map (\(a, (b, c, d, e)) -> (a, b, c, d, e)) (shrink (a, (b, c, d, e)))

instance (Arbitrary a, Arbitrary b, Arbitrary c, Arbitrary d, Arbitrary e, Arbitrary f) => Arbitrary (a, b, c, d, e, f) where
  arbitrary = fmap (\(a, (b, c, d, e, f)) -> (a, b, c, d, e, f)) arbitrary
  shrink (a, b, c, d, e, f) = map (\(a, (b, c, d, e, f)) -> (a, b, c, d, e, f)) (shrink (a, (b, c, d, e, f)))

instance (Arbitrary a, Arbitrary b, Arbitrary c, Arbitrary d, Arbitrary e, Arbitrary f, Arbitrary g) => Arbitrary (a, b, c, d, e, f, g) where
  arbitrary = fmap (\(a, (b, c, d, e, f, g)) -> (a, b, c, d, e, f, g)) arbitrary
  shrink (a, b, c, d, e, f, g) = map (\(a, (b, c, d, e, f, g)) -> (a, b, c, d, e, f, g)) (shrink (a, (b, c, d, e, f, g)))

-- Collections

instance Arbitrary1 [] where { liftArbitrary = listOf; liftShrink = shrinkList }
instance Arbitrary a => Arbitrary [a] where { arbitrary = arbitrary1; shrink = shrink1 }

-- | The size bounds the nodes of the whole tree, which each node shares out among its children.
instance Arbitrary a => Arbitrary (Tree a) where
  arbitrary = sized (\size -> chooseInt (0, size) >>= tree)
    where
      tree :: Int -> Gen (Tree a)
      tree nodes = Node <$> arbitrary <*> (shares (nodes - 1) >>= shuffle >>= mapM tree)
      shares :: Int -> Gen [Int]
      shares n = if n < 1 then pure [] else chooseInt (1, n) >>= \share -> fmap (share :) (shares (n - share))
  shrink (Node x children) = children ++ map (uncurry Node) (shrink (x, children))

instance (Ord a, Arbitrary a) => Arbitrary (Set.Set a) where
  arbitrary = fmap Set.fromList arbitrary
  shrink = shrinkMap Set.fromList Set.toList

instance (Ord k, Arbitrary k, Arbitrary a) => Arbitrary (Map.Map k a) where
  arbitrary = fmap Map.fromList arbitrary
  shrink = shrinkMap Map.fromList Map.toList

instance Arbitrary IntSet.IntSet where
  arbitrary = fmap IntSet.fromList arbitrary
  shrink = shrinkMap IntSet.fromList IntSet.toList

instance Arbitrary a => Arbitrary (IntMap.IntMap a) where
  arbitrary = fmap IntMap.fromList arbitrary
  shrink = shrinkMap IntMap.fromList IntMap.toList

instance Arbitrary a => Arbitrary (Seq.Seq a) where
  arbitrary = fmap Seq.fromList arbitrary
  shrink = shrinkMap Seq.fromList toList

-- Wrappers

instance Arbitrary a => Arbitrary (Identity a) where { arbitrary = fmap Identity arbitrary; shrink (Identity x) = map Identity (shrink x) }
instance Arbitrary a => Arbitrary (ZipList a) where { arbitrary = fmap ZipList arbitrary; shrink (ZipList x) = map ZipList (shrink x) }
instance Arbitrary a => Arbitrary (Sum a) where { arbitrary = fmap Sum arbitrary; shrink (Sum x) = map Sum (shrink x) }
instance Arbitrary a => Arbitrary (Product a) where { arbitrary = fmap Product arbitrary; shrink (Product x) = map Product (shrink x) }
instance Arbitrary a => Arbitrary (Dual a) where { arbitrary = fmap Dual arbitrary; shrink (Dual x) = map Dual (shrink x) }
instance Arbitrary a => Arbitrary (First a) where { arbitrary = fmap First arbitrary; shrink (First x) = map First (shrink x) }
instance Arbitrary a => Arbitrary (Last a) where { arbitrary = fmap Last arbitrary; shrink (Last x) = map Last (shrink x) }
instance Arbitrary a => Arbitrary (Const a b) where { arbitrary = fmap Const arbitrary; shrink (Const x) = map Const (shrink x) }
instance Arbitrary All where { arbitrary = fmap All arbitrary; shrink (All x) = map All (shrink x) }
instance Arbitrary Any where { arbitrary = fmap Any arbitrary; shrink (Any x) = map Any (shrink x) }
