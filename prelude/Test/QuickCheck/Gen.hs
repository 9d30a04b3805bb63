-- | Generators of test data.
module Test.QuickCheck.Gen
  ( Gen (..), generate, sample, sample', variant, sized, getSize, resize, scale
  , choose, chooseAny, chooseEnum, chooseInt, chooseInt64, chooseInteger, chooseWord64, chooseUpTo, chooseBoundedIntegral
  , suchThat, suchThatMap, suchThatMaybe, oneof, frequency, elements, growingElements, sublistOf, shuffle
  , listOf, listOf1, vectorOf, infiniteListOf
  ) where

import Control.Monad (filterM)
import Control.Monad.Fix
import Data.Int
import Data.List (sortOn)
import Data.Word
import Needful.Base
import Needful.Random.Class
import Needful.Random.SplitMix
import Test.QuickCheck.Random

-- | A function of a seed and a size. Binding splits the seed, so that a generator may be infinite.
newtype Gen a = MkGen {unGen :: QCGen -> Int -> a}

instance Functor Gen where
  fmap f gen = MkGen (\seed size -> f (unGen gen seed size))

instance Applicative Gen where
  pure x = MkGen (\_ _ -> x)
  fs <*> xs = MkGen (\ !seed size -> unGen fs (left seed) size (unGen xs (left (right seed)) size))
  _ *> gen = gen
  gen <* _ = gen

instance Monad Gen where
  gen >>= k = MkGen (\ !seed size -> unGen (k (unGen gen (left seed) size)) (right seed) size)
  _ >> gen = gen

instance MonadFix Gen where
  mfix f = MkGen (\seed size -> fix (\x -> unGen (f x) seed size))

generate :: Gen a -> IO a
generate gen = fmap (\seed -> unGen gen seed 30) newQCGen

sample' :: Gen a -> IO [a]
sample' gen = generate (mapM (`resize` gen) [0, 2 .. 20])

sample :: Show a => Gen a -> IO ()
sample gen = sample' gen >>= mapM_ print

variant :: Integral n => n -> Gen a -> Gen a
variant n gen = MkGen (\seed size -> unGen gen (integerVariant (toInteger n) seed) size)

sized :: (Int -> Gen a) -> Gen a
sized f = MkGen (\seed size -> unGen (f size) seed size)

getSize :: Gen Int
getSize = MkGen (\_ size -> size)

resize :: Int -> Gen a -> Gen a
resize size gen
  | size < 0 = error "Test.QuickCheck.resize: negative size"
  | otherwise = MkGen (\seed _ -> unGen gen seed size)

scale :: (Int -> Int) -> Gen a -> Gen a
scale f gen = sized (\size -> resize (f size) gen)

choose :: Random a => (a, a) -> Gen a
choose range = MkGen (\seed _ -> fst (randomR range seed))

chooseAny :: Random a => Gen a
chooseAny = MkGen (\seed _ -> fst (random seed))

chooseInt :: (Int, Int) -> Gen Int
chooseInt (x, y) = MkGen (\(QCGen g) _ -> if x <= y then intBetween x y g else intBetween y x g)

intBetween :: Int -> Int -> SMGen -> Int
intBetween !low high g = low + primWordToInt (wordUpTo (primIntToWord (high - low)) (leftHalf g))

chooseEnum :: Enum a => (a, a) -> Gen a
chooseEnum (x, y) = fmap toEnum (chooseInt (fromEnum x, fromEnum y))

chooseInteger :: (Integer, Integer) -> Gen Integer
chooseInteger (!x, !y)
  | max (abs x) (abs y) <= toInteger (maxBound :: Int) = fmap toInteger (chooseInt (fromInteger x, fromInteger y))
  | otherwise = choose (x, y)

chooseBoundedIntegral :: (Bounded a, Integral a) => (a, a) -> Gen a
chooseBoundedIntegral (x, y) = fmap fromInteger (chooseInteger (toInteger x, toInteger y))

chooseInt64 :: (Int64, Int64) -> Gen Int64
chooseInt64 range = chooseBoundedIntegral range

chooseWord64 :: (Word64, Word64) -> Gen Word64
chooseWord64 range = choose range

chooseUpTo :: Word64 -> Gen Word64
chooseUpTo limit = choose (0, limit)

suchThat :: Gen a -> (a -> Bool) -> Gen a
suchThat gen p = suchThatMaybe gen p >>= \found -> case found of
  Just x -> pure x
  Nothing -> scale (+ 1) (suchThat gen p)

suchThatMap :: Gen a -> (a -> Maybe b) -> Gen b
suchThatMap gen f = fmap (head . toList) (fmap f gen `suchThat` (not . null))

-- | Tries each size from the present one to twice that.
suchThatMaybe :: forall a. Gen a -> (a -> Bool) -> Gen (Maybe a)
suchThatMaybe gen p = MkGen (\seed !size -> search seed size (2 * size))
  where
    search :: QCGen -> Int -> Int -> Maybe a
    search !seed !size !largest
      | size > largest = Nothing
      | otherwise = let x = unGen gen (left seed) size in if p x then Just x else search (right seed) (size + 1) largest

oneof :: [Gen a] -> Gen a
oneof [] = error "QuickCheck.oneof used with empty list"
oneof gens = elements gens >>= id

frequency :: [(Int, Gen a)] -> Gen a
frequency weighted
  | null weighted = error "QuickCheck.frequency used with empty list"
  | any (< 0) weights = error "QuickCheck.frequency: negative weight"
  | total == 0 = error "QuickCheck.frequency: all weights were zero"
  | otherwise = chooseInt (1, total) >>= holding weighted
  where
    weights :: [Int]
    weights = map fst weighted
    total :: Int
    total = sum weights
    holding :: [(Int, b)] -> Int -> b
    holding ((weight, gen) : rest) !ticket = if ticket <= weight then gen else holding rest (ticket - weight)

elements :: [a] -> Gen a
elements [] = error "QuickCheck.elements used with empty list"
elements xs = fmap (xs !!) (chooseInt (0, length xs - 1))

-- | Draws from a prefix that grows with the logarithm of the size.
growingElements :: [a] -> Gen a
growingElements [] = error "QuickCheck.growingElements used with empty list"
growingElements xs = sized $ \size ->
  let fifths = if size == 0 then 1 else round (log (fromIntegral size :: Double)) + 1
   in elements (take (max 1 (fifths * length xs `div` 5)) xs)

sublistOf :: [a] -> Gen [a]
sublistOf xs = filterM (const (chooseEnum (False, True))) xs

shuffle :: [a] -> Gen [a]
shuffle xs = vectorOf (length xs) (chooseInt (minBound, maxBound)) >>= \keys -> pure (map snd (sortOn fst (zip keys xs)))

listOf, listOf1, infiniteListOf :: Gen a -> Gen [a]
listOf gen = sized (\size -> chooseInt (0, size) >>= (`vectorOf` gen))
listOf1 gen = sized (\size -> chooseInt (1, max 1 size) >>= (`vectorOf` gen))
infiniteListOf gen = vectorOf maxBound gen

vectorOf :: forall a. Int -> Gen a -> Gen [a]
vectorOf count (MkGen element) = MkGen (\(QCGen g) size -> cells count g size)
  where
    cells :: Int -> SMGen -> Int -> [a]
    cells !n !g size
      | n <= 0 = []
      | otherwise = element (QCGen (leftHalf g)) size : cells (n - 1) (leftHalf (rightHalf g)) size
