-- | Values that are spread evenly over a type, or over a range.
module Needful.Random.Uniform
  ( Uniform (..), UniformRange (..), uniformDouble01M, uniformFloat01M
  ) where

import Data.Bits
import Data.Int
import Data.Word
import Needful.Random.Generator
import Numeric.Natural

class Uniform a where
  uniformM :: StatefulGen g m => g -> m a

class UniformRange a where
  uniformRM :: StatefulGen g m => (a, a) -> g -> m a

instance Uniform Word8 where uniformM g = uniformWord8 g
instance Uniform Word16 where uniformM g = uniformWord16 g
instance Uniform Word32 where uniformM g = uniformWord32 g
instance Uniform Word64 where uniformM g = uniformWord64 g
instance Uniform Word where uniformM g = fmap fromIntegral (uniformWord64 g)
instance Uniform Int where uniformM g = fmap fromIntegral (uniformWord64 g)
instance Uniform Int8 where uniformM g = fmap fromIntegral (uniformWord8 g)
instance Uniform Int16 where uniformM g = fmap fromIntegral (uniformWord16 g)
instance Uniform Int32 where uniformM g = fmap fromIntegral (uniformWord32 g)
instance Uniform Int64 where uniformM g = fmap fromIntegral (uniformWord64 g)
instance Uniform Char where uniformM g = uniformRM (minBound, maxBound) g
instance Uniform Bool where uniformM g = fmap odd (uniformWord8 g)
instance Uniform () where uniformM _ = pure ()

instance (Uniform a, Uniform b) => Uniform (a, b) where
  uniformM s = (,) <$> uniformM s <*> uniformM s

instance (Uniform a, Uniform b, Uniform c) => Uniform (a, b, c) where
  uniformM s = (,,) <$> uniformM s <*> uniformM s <*> uniformM s

instance (Uniform a, Uniform b, Uniform c, Uniform d) => Uniform (a, b, c, d) where
  uniformM s = (,,,) <$> uniformM s <*> uniformM s <*> uniformM s <*> uniformM s

instance (Uniform a, Uniform b, Uniform c, Uniform d, Uniform e) => Uniform (a, b, c, d, e) where
  uniformM s = (,,,,) <$> uniformM s <*> uniformM s <*> uniformM s <*> uniformM s <*> uniformM s

instance (Uniform a, Uniform b, Uniform c, Uniform d, Uniform e, Uniform f) => Uniform (a, b, c, d, e, f) where
  uniformM s = (,,,,,) <$> uniformM s <*> uniformM s <*> uniformM s <*> uniformM s <*> uniformM s <*> uniformM s

instance (Uniform a, Uniform b, Uniform c, Uniform d, Uniform e, Uniform f, Uniform g) => Uniform (a, b, c, d, e, f, g) where
  uniformM s = (,,,,,,) <$> uniformM s <*> uniformM s <*> uniformM s <*> uniformM s <*> uniformM s <*> uniformM s <*> uniformM s

instance UniformRange Word where uniformRM range g = maskedBetween uniformWord64 range g
instance UniformRange Word64 where uniformRM range g = maskedBetween uniformWord64 range g
instance UniformRange Int where uniformRM range g = maskedBetween uniformWord64 range g
instance UniformRange Int8 where uniformRM range g = maskedBetween uniformWord8 range g
instance UniformRange Int16 where uniformRM range g = maskedBetween uniformWord16 range g
instance UniformRange Int32 where uniformRM range g = maskedBetween uniformWord32 range g
instance UniformRange Int64 where uniformRM range g = maskedBetween uniformWord64 range g
instance UniformRange Word8 where uniformRM range g = multipliedBetween range g
instance UniformRange Word16 where uniformRM range g = multipliedBetween range g
instance UniformRange Word32 where uniformRM range g = multipliedBetween range g
instance UniformRange Double where uniformRM range g = weighted uniformDouble01M range g
instance UniformRange Float where uniformRM range g = weighted uniformFloat01M range g
instance UniformRange () where uniformRM _ _ = pure ()

instance UniformRange Bool where
  uniformRM (x, y) g = if x == y then pure x else uniformM g

instance UniformRange Char where
  uniformRM (x, y) g = fmap toEnum (multipliedBetween (fromEnum x, fromEnum y) g)

instance UniformRange Natural where
  uniformRM (x, y) g = fmap fromInteger (uniformRM (toInteger x, toInteger y) g)

instance UniformRange Integer where
  uniformRM (!x, !y) g
    | abs (x - y) < bit 64 = maskedBetween uniformWord64 (x, y) g
    | otherwise = fmap (+ min x y) (integerBelow (abs (x - y) + 1) g)

-- | The ends may come in either order. If they are equal, the generator is not used.
maskedBetween :: (Monad m, Integral a, FiniteBits w, Integral w) => (g -> m w) -> (a, a) -> g -> m a
maskedBetween word (!x, !y) g
  | x == y = pure x
  | otherwise = let !low = min x y in fmap (\n -> low + fromIntegral n) (byMasking word (fromIntegral (max x y - low)) g)

multipliedBetween :: (StatefulGen g m, Integral a) => (a, a) -> g -> m a
multipliedBetween (!x, !y) g =
  let !low = min x y in fmap (\n -> low + fromIntegral n) (byMultiplying (fromIntegral (max x y - low)) g)

-- | Lemire's method, on as many words as the bound has.
integerBelow :: forall g m. StatefulGen g m => Integer -> g -> m Integer
integerBelow bound g = attempt 0 0
  where
    attempt :: Int -> Integer -> m Integer
    attempt !bits !x
      | bit bits <= bound = uniformWord64 g >>= \word -> attempt (bits + 64) (shiftL x 64 + toInteger word)
      | (x * bound) .&. (bit bits - 1) < bit bits `rem` bound = attempt 0 0
      | otherwise = pure (shiftR (x * bound) bits)

weighted :: (Monad m, RealFloat a) => (g -> m a) -> (a, a) -> g -> m a
weighted fraction (!x, !y) g
  | x == y = pure x
  | isInfinite x || isInfinite y = pure $! x + y
  | otherwise = fmap (\ !weight -> weight * x + (1 - weight) * y) (fraction g)

uniformDouble01M :: StatefulGen g m => g -> m Double
uniformDouble01M g = fmap (\word -> fromIntegral word / 18446744073709551616) (uniformWord64 g)

uniformFloat01M :: StatefulGen g m => g -> m Float
uniformFloat01M g = fmap (\word -> fromIntegral word / 4294967296) (uniformWord32 g)
