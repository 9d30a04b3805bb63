-- | Semigroups, and wrappers that choose how values combine.
{-# STEPPED #-}
module Data.Semigroup
  ( Semigroup ((<>), sconcat, stimes), stimesMonoid, stimesIdempotent, stimesIdempotentMonoid, mtimesDefault
  , Min (..), Max (..), First (..), Last (..), WrappedMonoid (..), Arg (..), ArgMin, ArgMax
  , Dual (..), Endo (..), All (..), Any (..), Sum (..), Product (..), diff, cycle1
  ) where

import Control.Monad.Fix
import Data.Bifunctor
import Data.Monoid (All (..), Any (..), Product (..), Sum (..))
import Needful.Base

mtimesDefault :: (Integral b, Monoid a) => b -> a -> a
mtimesDefault n x
  | n == 0 = mempty
  | otherwise = unwrapMonoid (stimes n (WrapMonoid x))

diff :: Semigroup m => m -> Endo m
diff x = Endo (x <>)

cycle1 :: Semigroup m => m -> m
cycle1 x = fix (x <>)

newtype Min a = Min {getMin :: a}
  deriving (Eq, Ord, Enum, Bounded, Show, Read, Num, Functor, Foldable, Traversable)

instance Ord a => Semigroup (Min a) where
  Min x <> Min y = Min (min x y)
  stimes = stimesIdempotent

instance (Ord a, Bounded a) => Monoid (Min a) where
  mempty = maxBound

instance Applicative Min where
  pure = Min
  Min f <*> m = fmap f m

instance Monad Min where
  Min x >>= f = f x

instance MonadFix Min where
  mfix f = Min (fix (getMin . f))

newtype Max a = Max {getMax :: a}
  deriving (Eq, Ord, Enum, Bounded, Show, Read, Num, Functor, Foldable, Traversable)

instance Ord a => Semigroup (Max a) where
  Max x <> Max y = Max (max x y)
  stimes = stimesIdempotent

instance (Ord a, Bounded a) => Monoid (Max a) where
  mempty = minBound

instance Applicative Max where
  pure = Max
  Max f <*> m = fmap f m

instance Monad Max where
  Max x >>= f = f x

instance MonadFix Max where
  mfix f = Max (fix (getMax . f))

newtype First a = First {getFirst :: a}
  deriving (Eq, Ord, Enum, Bounded, Show, Read, Functor, Foldable, Traversable)

instance Semigroup (First a) where
  x <> _ = x
  sconcat (x :| _) = x
  stimes = stimesIdempotent

instance Applicative First where
  pure = First
  First f <*> m = fmap f m

instance Monad First where
  First x >>= f = f x

instance MonadFix First where
  mfix f = First (fix (getFirst . f))

newtype Last a = Last {getLast :: a}
  deriving (Eq, Ord, Enum, Bounded, Show, Read, Functor, Foldable, Traversable)

instance Semigroup (Last a) where
  _ <> y = y
  stimes = stimesIdempotent

instance Applicative Last where
  pure = Last
  Last f <*> m = fmap f m

instance Monad Last where
  Last x >>= f = f x

instance MonadFix Last where
  mfix f = Last (fix (getLast . f))

newtype WrappedMonoid m = WrapMonoid {unwrapMonoid :: m}
  deriving (Eq, Ord, Enum, Bounded, Show, Read)

instance Monoid m => Semigroup (WrappedMonoid m) where
  WrapMonoid x <> WrapMonoid y = WrapMonoid (mappend x y)

instance Monoid m => Monoid (WrappedMonoid m) where
  mempty = WrapMonoid mempty

-- | A key that is compared, with a value that is not.
data Arg a b = Arg a b
  deriving (Show, Read, Functor, Foldable, Traversable)

type ArgMin a b = Min (Arg a b)

type ArgMax a b = Max (Arg a b)

instance Eq a => Eq (Arg a b) where
  Arg x _ == Arg y _ = x == y

-- | Both 'min' and 'max' keep the first of two equal keys.
instance Ord a => Ord (Arg a b) where
  compare (Arg x _) (Arg y _) = compare x y
  min (Arg x u) (Arg y v) = if x <= y then Arg x u else Arg y v
  max (Arg x u) (Arg y v) = if x >= y then Arg x u else Arg y v

instance Bifunctor Arg where
  bimap f g (Arg x y) = Arg (f x) (g y)
