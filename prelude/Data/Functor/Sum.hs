-- | One functor or another.
{-# STEPPED #-}
module Data.Functor.Sum (Sum (..)) where

import Data.Functor.Classes

data Sum f g a = InL (f a) | InR (g a)
  deriving (Functor, Foldable, Traversable)

deriving instance (Eq (f a), Eq (g a)) => Eq (Sum f g a)
deriving instance (Ord (f a), Ord (g a)) => Ord (Sum f g a)
deriving instance (Show (f a), Show (g a)) => Show (Sum f g a)
deriving instance (Read (f a), Read (g a)) => Read (Sum f g a)

toEither :: Sum f g a -> Either (f a) (g a)
toEither (InL m) = Left m
toEither (InR n) = Right n

instance (Eq1 f, Eq1 g) => Eq1 (Sum f g) where
  liftEq eq x y = liftEq2 (liftEq eq) (liftEq eq) (toEither x) (toEither y)

instance (Ord1 f, Ord1 g) => Ord1 (Sum f g) where
  liftCompare cmp x y = liftCompare2 (liftCompare cmp) (liftCompare cmp) (toEither x) (toEither y)

instance (Show1 f, Show1 g) => Show1 (Sum f g) where
  liftShowsPrec one many p (InL m) = showsUnaryWith (liftShowsPrec one many) "InL" p m
  liftShowsPrec one many p (InR n) = showsUnaryWith (liftShowsPrec one many) "InR" p n

instance (Read1 f, Read1 g) => Read1 (Sum f g) where
  liftReadsPrec one many =
    readsData (readsUnaryWith (liftReadsPrec one many) "InL" InL <> readsUnaryWith (liftReadsPrec one many) "InR" InR)
