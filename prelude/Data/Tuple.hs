-- | Pairs, and the tuple of one.
{-# STEPPED #-}
module Data.Tuple (Solo (..), getSolo, fst, snd, curry, uncurry, swap) where

swap :: (a, b) -> (b, a)
swap (x, y) = (y, x)

data Solo a = MkSolo a
  deriving (Eq, Ord, Bounded, Show, Read, Functor, Foldable, Traversable)

getSolo :: Solo a -> a
getSolo (MkSolo x) = x

instance Semigroup a => Semigroup (Solo a) where
  m <> n = liftA2 (<>) m n

instance Monoid a => Monoid (Solo a) where
  mempty = MkSolo mempty

instance Applicative Solo where
  pure x = MkSolo x
  MkSolo f <*> MkSolo x = MkSolo (f x)

instance Monad Solo where
  MkSolo x >>= f = f x
