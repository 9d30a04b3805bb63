-- | The functor and monad that adds nothing.
{-# STEPPED #-}
{-# PLUMBING #-}
module Data.Functor.Identity (Identity (..)) where

import Control.Monad.Fix
import Needful.Base (IsString, Ix)
import Needful.Wrapper

newtype Identity a = Identity {runIdentity :: a}
  deriving
    ( Eq, Ord, Enum, Bounded, Ix, IsString, Semigroup, Monoid
    , Num, Real, Integral, Fractional, RealFrac, Floating, RealFloat, Foldable, Traversable
    )

instance Show a => Show (Identity a) where
  showsPrec p (Identity x) = showsWrapped "Identity" p x

instance Read a => Read (Identity a) where
  readsPrec p = readsWrapped "Identity" Identity p

instance Functor Identity where
  fmap f (Identity x) = Identity (f x)

instance Applicative Identity where
  pure x = Identity x
  Identity f <*> Identity x = Identity (f x)
  liftA2 f (Identity x) (Identity y) = Identity (f x y)
  _ *> n = n

instance Monad Identity where
  return x = Identity x
  Identity x >>= f = f x
  _ >> n = n

instance MonadFix Identity where
  mfix f = Identity (fix (runIdentity . f))
