-- | Order.
{-# STEPPED #-}
module Data.Ord (Ord (compare, (<), (<=), (>), (>=), max, min), Ordering (..), comparing, clamp, Down (..)) where

import Control.Monad.Fix
import Needful.Base (Ix)
import Needful.Wrapper

comparing :: Ord a => (b -> a) -> b -> b -> Ordering
comparing f x y = compare (f x) (f y)

clamp :: Ord a => (a, a) -> a -> a
clamp (low, high) x = min high (max x low)

-- | Reverses an order.
newtype Down a = Down {getDown :: a}
  deriving
    ( Eq, Ix, Semigroup, Monoid, Num, Real, Fractional, RealFrac, Floating, RealFloat
    , Functor, Foldable, Traversable
    )

instance Ord a => Ord (Down a) where
  compare (Down x) (Down y) = compare y x

instance Bounded a => Bounded (Down a) where
  minBound = Down maxBound
  maxBound = Down minBound

-- | Counts downwards, as its order does.
instance (Enum a, Bounded a, Eq a) => Enum (Down a) where
  succ = fmap pred
  pred = fmap succ
  fromEnum (Down x) = -1 - fromEnum x
  toEnum n = Down (toEnum (-1 - n))
  enumFrom (Down !x) = if x == minBound then [Down x] else map Down [x, pred x ..]
  enumFromThen (Down x) (Down y) = map Down [x, y ..]

instance Show a => Show (Down a) where
  showsPrec p (Down x) = showsWrapped "Down" p x

instance Read a => Read (Down a) where
  readsPrec p = readsWrapped "Down" Down p

instance Applicative Down where
  pure = Down
  Down f <*> m = fmap f m

instance Monad Down where
  Down x >>= f = f x

instance MonadFix Down where
  mfix f = Down (fix (getDown . f))
