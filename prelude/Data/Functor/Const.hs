-- | The functor that holds a value of another type, and no elements.
{-# STEPPED #-}
module Data.Functor.Const (Const (..)) where

import Needful.Base (IsString, Ix)
import Needful.Wrapper

newtype Const a b = Const {getConst :: a}
  deriving
    ( Eq, Ord, Enum, Bounded, Ix, IsString, Semigroup, Monoid
    , Num, Real, Integral, Fractional, RealFrac, Floating, RealFloat
    )

instance Show a => Show (Const a b) where
  showsPrec p (Const x) = showsWrapped "Const" p x

instance Read a => Read (Const a b) where
  readsPrec p = readsWrapped "Const" Const p

instance Functor (Const m) where
  fmap _ (Const x) = Const x

instance Monoid m => Applicative (Const m) where
  pure _ = Const mempty
  Const x <*> Const y = Const (mappend x y)

instance Foldable (Const m) where
  foldMap _ _ = mempty

instance Traversable (Const m) where
  traverse _ (Const x) = pure (Const x)
