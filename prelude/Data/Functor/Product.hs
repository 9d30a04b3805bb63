-- | Two functors side by side.
{-# STEPPED #-}
module Data.Functor.Product (Product (..)) where

import Control.Monad.Fix
import Control.Monad.Zip
import Data.Functor.Classes
import Needful.Base (Alternative (..), MonadPlus)

data Product f g a = Pair (f a) (g a)
  deriving (Functor, Foldable, Traversable)

deriving instance (Eq (f a), Eq (g a)) => Eq (Product f g a)
deriving instance (Ord (f a), Ord (g a)) => Ord (Product f g a)
deriving instance (Show (f a), Show (g a)) => Show (Product f g a)
deriving instance (Read (f a), Read (g a)) => Read (Product f g a)

left :: Product f g a -> f a
left (Pair m _) = m

right :: Product f g a -> g a
right (Pair _ n) = n

instance (Semigroup (f a), Semigroup (g a)) => Semigroup (Product f g a) where
  Pair m n <> Pair m' n' = Pair (m <> m') (n <> n')

instance (Monoid (f a), Monoid (g a)) => Monoid (Product f g a) where
  mempty = Pair mempty mempty

instance (Applicative f, Applicative g) => Applicative (Product f g) where
  pure x = Pair (pure x) (pure x)
  Pair f g <*> Pair m n = Pair (f <*> m) (g <*> n)

instance (Alternative f, Alternative g) => Alternative (Product f g) where
  empty = Pair empty empty
  Pair m n <|> Pair m' n' = Pair (m <|> m') (n <|> n')

instance (Monad f, Monad g) => Monad (Product f g) where
  Pair m n >>= f = Pair (m >>= left . f) (n >>= right . f)

instance (MonadPlus f, MonadPlus g) => MonadPlus (Product f g)

instance (MonadFix f, MonadFix g) => MonadFix (Product f g) where
  mfix f = Pair (mfix (left . f)) (mfix (right . f))

instance (MonadZip f, MonadZip g) => MonadZip (Product f g) where
  mzipWith f (Pair m n) (Pair m' n') = Pair (mzipWith f m m') (mzipWith f n n')

instance (Eq1 f, Eq1 g) => Eq1 (Product f g) where
  liftEq eq (Pair m n) (Pair m' n') = liftEq eq m m' && liftEq eq n n'

instance (Ord1 f, Ord1 g) => Ord1 (Product f g) where
  liftCompare cmp (Pair m n) (Pair m' n') = liftCompare cmp m m' <> liftCompare cmp n n'

instance (Show1 f, Show1 g) => Show1 (Product f g) where
  liftShowsPrec one many p (Pair m n) = showsBinaryWith (liftShowsPrec one many) (liftShowsPrec one many) "Pair" p m n

instance (Read1 f, Read1 g) => Read1 (Product f g) where
  liftReadsPrec one many = readsData (readsBinaryWith (liftReadsPrec one many) (liftReadsPrec one many) "Pair" Pair)
