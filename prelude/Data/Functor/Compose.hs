-- | One functor inside another.
{-# STEPPED #-}
module Data.Functor.Compose (Compose (..)) where

import Needful.Base (Alternative (..), Foldable (..))
import Needful.Wrapper

infixr 9 `Compose`

newtype Compose f g a = Compose {getCompose :: f (g a)}

deriving instance Eq (f (g a)) => Eq (Compose f g a)

deriving instance Ord (f (g a)) => Ord (Compose f g a)

deriving instance Enum (f (g a)) => Enum (Compose f g a)
deriving instance Bounded (f (g a)) => Bounded (Compose f g a)
deriving instance Num (f (g a)) => Num (Compose f g a)
deriving instance Real (f (g a)) => Real (Compose f g a)
deriving instance Integral (f (g a)) => Integral (Compose f g a)
deriving instance Fractional (f (g a)) => Fractional (Compose f g a)
deriving instance RealFrac (f (g a)) => RealFrac (Compose f g a)
deriving instance Floating (f (g a)) => Floating (Compose f g a)
deriving instance RealFloat (f (g a)) => RealFloat (Compose f g a)

instance Show (f (g a)) => Show (Compose f g a) where
  showsPrec p (Compose m) = showsWrapped "Compose" p m

instance Read (f (g a)) => Read (Compose f g a) where
  readsPrec p = readsWrapped "Compose" Compose p

instance Semigroup (f (g a)) => Semigroup (Compose f g a) where
  Compose m <> Compose n = Compose (m <> n)

instance Monoid (f (g a)) => Monoid (Compose f g a) where
  mempty = Compose mempty

instance (Functor f, Functor g) => Functor (Compose f g) where
  fmap f (Compose m) = Compose (fmap (fmap f) m)

instance (Foldable f, Foldable g) => Foldable (Compose f g) where
  foldMap f (Compose t) = foldMap (foldMap f) t
  foldMap' f (Compose t) = foldMap' (foldMap' f) t
  foldr f z (Compose t) = foldr (\inner rest -> foldr f rest inner) z t
  foldr' f z (Compose t) = foldr' (\inner rest -> foldr' f rest inner) z t
  foldl f z (Compose t) = foldl (foldl f) z t
  foldl' f z (Compose t) = foldl' (foldl' f) z t
  null (Compose t) = all null t
  length (Compose t) = foldl' (\n inner -> n + length inner) 0 t
  elem x (Compose t) = any (elem x) t
  sum (Compose t) = foldl' (\total inner -> total + sum inner) 0 t
  product (Compose t) = foldl' (\total inner -> total * product inner) 1 t

instance (Traversable f, Traversable g) => Traversable (Compose f g) where
  traverse f (Compose t) = fmap Compose (traverse (traverse f) t)

instance (Applicative f, Applicative g) => Applicative (Compose f g) where
  pure x = Compose (pure (pure x))
  liftA2 f (Compose m) (Compose n) = Compose (liftA2 (liftA2 f) m n)

instance (Alternative f, Applicative g) => Alternative (Compose f g) where
  empty = Compose empty
  Compose m <|> Compose n = Compose (m <|> n)
  some (Compose m) = Compose (fmap sequenceA (some m))
  many (Compose m) = Compose (fmap sequenceA (many m))
