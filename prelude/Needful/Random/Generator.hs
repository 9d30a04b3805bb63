-- | Sources of random words, pure and stateful, and unbiased ways to bring their words into a range.
module Needful.Random.Generator
  ( RandomGen (..), StatefulGen (..), StdGen (..), mkStdGen, theStdGen
  , Draw, Threaded, draw, byMasking, byMultiplying
  ) where

import Data.Bits
import Data.IORef
import Data.Word
import Needful.Base
import Needful.Random.SplitMix

class RandomGen g where
  next :: g -> (Int, g)
  next g = case genRange g of
    (low, high) -> draw (fmap ((+ low) . fromIntegral) . byMasking uniformWord64 (fromIntegral (high - low))) g

  genWord8 :: g -> (Word8, g)
  genWord8 g = draw (fmap fromIntegral . uniformWord32) g

  genWord16 :: g -> (Word16, g)
  genWord16 g = draw (fmap fromIntegral . uniformWord32) g

  genWord32 :: g -> (Word32, g)
  genWord32 g = word32ByNext g

  genWord64 :: g -> (Word64, g)
  genWord64 g = draw joinedHalves g

  genWord32R :: Word32 -> g -> (Word32, g)
  genWord32R limit g = draw (byMultiplying limit) g

  genWord64R :: Word64 -> g -> (Word64, g)
  genWord64R limit g = draw (byMasking uniformWord64 limit) g

  genRange :: g -> (Int, Int)
  genRange _ = (minBound, maxBound)

  split :: g -> (g, g)

class Monad m => StatefulGen g m where
  uniformWord32R :: Word32 -> g -> m Word32
  uniformWord32R limit g = byMasking uniformWord32 limit g

  uniformWord64R :: Word64 -> g -> m Word64
  uniformWord64R limit g = byMasking uniformWord64 limit g

  uniformWord8 :: g -> m Word8
  uniformWord8 g = fmap fromIntegral (uniformWord32 g)

  uniformWord16 :: g -> m Word16
  uniformWord16 g = fmap fromIntegral (uniformWord32 g)

  uniformWord32 :: g -> m Word32
  uniformWord32 g = fmap fromIntegral (uniformWord64 g)

  uniformWord64 :: g -> m Word64
  uniformWord64 g = joinedHalves g

joinedHalves :: StatefulGen g m => g -> m Word64
joinedHalves g = liftA2 (\low high -> fromIntegral low + shiftL (fromIntegral high) 32) (uniformWord32 g) (uniformWord32 g)

-- | Takes a generator's numbers as digits, until they span a thousand times the range of the result.
word32ByNext :: forall g. RandomGen g => g -> (Word32, g)
word32ByNext start = gather 1 0 start
  where
    low, base :: Integer
    low = toInteger (fst (genRange start))
    base = toInteger (snd (genRange start)) - low + 1
    gather :: Integer -> Integer -> g -> (Word32, g)
    gather !spanned !number g
      | spanned >= 1000 * 0x100000000 = (fromInteger number, g)
      | otherwise = case next g of (digit, g') -> gather (spanned * base) (number * base + toInteger digit - low) g'

-- | A number from zero to the limit: drops the bits above the limit's, and tries again if it is still too large.
byMasking :: (Monad m, FiniteBits w, Ord w, Num w) => (g -> m w) -> w -> g -> m w
byMasking word !limit g = word g >>= \x ->
  let !kept = x .&. shiftR (complement 0) (countLeadingZeros (limit .|. 1))
   in if kept <= limit then return kept else byMasking word limit g

-- | The same, by "Fast random integer generation in an interval" (Lemire, 2019).
byMultiplying :: StatefulGen g m => Word32 -> g -> m Word32
byMultiplying !limit g = uniformWord32 g >>= \x ->
  let !count = fromIntegral limit + 1 :: Word
      !scaled = fromIntegral x * count
   in if scaled .&. 0xffffffff < 0x100000000 `rem` count
        then byMultiplying limit g
        else return (fromIntegral (shiftR scaled 32))

-- | A state monad of its own, so that System.Random loads no transformer.
newtype Draw g a = Draw (g -> (a, g))

instance Functor (Draw g) where
  fmap f (Draw m) = Draw (\g -> case m g of (x, g') -> (f x, g'))

instance Applicative (Draw g) where
  pure x = Draw (\g -> (x, g))
  mf <*> mx = mf >>= \f -> fmap f mx

instance Monad (Draw g) where
  Draw m >>= k = Draw (\g -> case m g of (x, g') -> case k x of Draw n -> n g')

-- | Stands for the generator that a 'Draw' passes along.
data Threaded = Threaded

instance RandomGen g => StatefulGen Threaded (Draw g) where
  uniformWord32R limit _ = Draw (genWord32R limit)
  uniformWord64R limit _ = Draw (genWord64R limit)
  uniformWord8 _ = Draw genWord8
  uniformWord16 _ = Draw genWord16
  uniformWord32 _ = Draw genWord32
  uniformWord64 _ = Draw genWord64

draw :: (Threaded -> Draw g a) -> g -> (a, g)
draw action g = case action Threaded of Draw m -> m g

instance RandomGen SMGen where
  next g = nextAs g
  genWord32 g = nextAs g
  genWord64 g = nextAs g
  split !g = (leftHalf g, rightHalf g)

nextAs :: Num a => SMGen -> (a, SMGen)
nextAs g = let { !g' = advance g; !x = fromIntegral (currentWord g') } in (x, g')

newtype StdGen = StdGen {unStdGen :: SMGen}
  deriving (Eq, Show, RandomGen)

mkStdGen :: Int -> StdGen
mkStdGen n = StdGen (seeded n)

{-# SHARED theStdGen #-}
{-# NOINLINE theStdGen #-}
theStdGen :: IORef StdGen
theStdGen = primPerform (freshGenerator >>= newIORef . StdGen)
