-- | Monoids, and wrappers that choose how values combine.
{-# STEPPED #-}
module Data.Monoid
  ( Monoid (mempty, mappend, mconcat), (<>)
  , Dual (..), Endo (..), All (..), Any (..), Sum (..), Product (..), First (..), Last (..), Alt (..), Ap (..)
  ) where

import Control.Monad.Fix
import Needful.Base

deriving instance Eq a => Eq (Dual a)
deriving instance Ord a => Ord (Dual a)
deriving instance Bounded a => Bounded (Dual a)
deriving instance Show a => Show (Dual a)
deriving instance Read a => Read (Dual a)
deriving instance Functor Dual
deriving instance Foldable Dual
deriving instance Traversable Dual

instance Applicative Dual where
  pure = Dual
  Dual f <*> m = fmap f m

instance Monad Dual where
  Dual x >>= f = f x

instance MonadFix Dual where
  mfix f = Dual (fix (getDual . f))

newtype All = All {getAll :: Bool}
  deriving (Eq, Ord, Bounded, Show, Read)

instance Semigroup All where
  All a <> All b = All (a && b)
  stimes = stimesIdempotentMonoid

instance Monoid All where
  mempty = All True

newtype Any = Any {getAny :: Bool}
  deriving (Eq, Ord, Bounded, Show, Read)

instance Semigroup Any where
  Any a <> Any b = Any (a || b)
  stimes = stimesIdempotentMonoid

instance Monoid Any where
  mempty = Any False

newtype Sum a = Sum {getSum :: a}
  deriving (Eq, Ord, Bounded, Show, Read, Num, Functor, Foldable, Traversable)

instance Num a => Semigroup (Sum a) where
  Sum x <> Sum y = Sum (x + y)
  stimes n (Sum x) = Sum (fromIntegral n * x)

instance Num a => Monoid (Sum a) where
  mempty = Sum 0

instance Applicative Sum where
  pure = Sum
  Sum f <*> m = fmap f m

instance Monad Sum where
  Sum x >>= f = f x

instance MonadFix Sum where
  mfix f = Sum (fix (getSum . f))

newtype Product a = Product {getProduct :: a}
  deriving (Eq, Ord, Bounded, Show, Read, Num, Functor, Foldable, Traversable)

instance Num a => Semigroup (Product a) where
  Product x <> Product y = Product (x * y)
  stimes n (Product x) = Product (x ^ n)

instance Num a => Monoid (Product a) where
  mempty = Product 1

instance Applicative Product where
  pure = Product
  Product f <*> m = fmap f m

instance Monad Product where
  Product x >>= f = f x

instance MonadFix Product where
  mfix f = Product (fix (getProduct . f))

-- | The leftmost value that is present.
newtype First a = First {getFirst :: Maybe a}
  deriving (Eq, Ord, Show, Read, Functor, Applicative, Monad, MonadFix, Foldable, Traversable)

instance Semigroup (First a) where
  First m <> First n = First (m <|> n)
  sconcat (x :| xs) = x <> mconcat xs
  stimes = stimesIdempotentMonoid

instance Monoid (First a) where
  mempty = First Nothing

-- | The rightmost value that is present.
newtype Last a = Last {getLast :: Maybe a}
  deriving (Eq, Ord, Show, Read, Functor, Applicative, Monad, MonadFix, Foldable, Traversable)

instance Semigroup (Last a) where
  Last m <> Last n = Last (n <|> m)
  stimes = stimesIdempotentMonoid

instance Monoid (Last a) where
  mempty = Last Nothing

-- | Combines by '<|>'.
newtype Alt f a = Alt {getAlt :: f a}
  deriving (Functor, Applicative, Monad, Alternative, MonadPlus, MonadFix, Foldable, Traversable)

deriving instance Eq (f a) => Eq (Alt f a)
deriving instance Ord (f a) => Ord (Alt f a)
deriving instance Enum (f a) => Enum (Alt f a)
deriving instance Num (f a) => Num (Alt f a)
deriving instance Show (f a) => Show (Alt f a)
deriving instance Read (f a) => Read (Alt f a)

instance Alternative f => Semigroup (Alt f a) where
  m <> n = m <|> n
  stimes = stimesMonoid

instance Alternative f => Monoid (Alt f a) where
  mempty = empty

-- | Combines the results of two computations.
newtype Ap f a = Ap {getAp :: f a}
  deriving (Functor, Applicative, Monad, MonadFail, Alternative, MonadPlus, MonadFix, Foldable, Traversable)

deriving instance Eq (f a) => Eq (Ap f a)
deriving instance Ord (f a) => Ord (Ap f a)
deriving instance Enum (f a) => Enum (Ap f a)
deriving instance Show (f a) => Show (Ap f a)
deriving instance Read (f a) => Read (Ap f a)

instance (Applicative f, Semigroup a) => Semigroup (Ap f a) where
  m <> n = liftA2 (<>) m n

instance (Applicative f, Monoid a) => Monoid (Ap f a) where
  mempty = pure mempty

instance (Applicative f, Bounded a) => Bounded (Ap f a) where
  minBound = pure minBound
  maxBound = pure maxBound

instance (Applicative f, Num a) => Num (Ap f a) where
  m + n = liftA2 (+) m n
  m * n = liftA2 (*) m n
  negate m = fmap negate m
  abs m = fmap abs m
  signum m = fmap signum m
  fromInteger n = pure (fromInteger n)
