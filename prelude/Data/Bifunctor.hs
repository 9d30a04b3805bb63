-- | Mapping over two type arguments.
{-# STEPPED #-}
module Data.Bifunctor (Bifunctor (..)) where

import Data.Functor.Const

class Bifunctor p where
  bimap :: (a -> b) -> (c -> d) -> p a c -> p b d
  bimap f g x = first f (second g x)

  first :: (a -> b) -> p a c -> p b c
  first f x = bimap f id x

  second :: (b -> c) -> p a b -> p a c
  second g x = bimap id g x

instance Bifunctor (,) where
  bimap f g ~(x, y) = (f x, g y)
  first f ~(x, y) = (f x, y)
  second g ~(x, y) = (x, g y)

instance Bifunctor ((,,) a) where
  bimap f g ~(a, x, y) = (a, f x, g y)

instance Bifunctor ((,,,) a b) where
  bimap f g ~(a, b, x, y) = (a, b, f x, g y)

instance Bifunctor ((,,,,) a b c) where
  bimap f g ~(a, b, c, x, y) = (a, b, c, f x, g y)

instance Bifunctor ((,,,,,) a b c d) where
  bimap f g ~(a, b, c, d, x, y) = (a, b, c, d, f x, g y)

instance Bifunctor ((,,,,,,) a b c d e) where
  bimap f g ~(a, b, c, d, e, x, y) = (a, b, c, d, e, f x, g y)

instance Bifunctor Either where
  bimap f _ (Left x) = Left (f x)
  bimap _ g (Right y) = Right (g y)

instance Bifunctor Const where
  bimap f _ (Const x) = Const (f x)
