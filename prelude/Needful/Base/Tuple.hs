-- | Pairs, and tuples as functors over their last component.
{-# STEPPED #-}
module Needful.Base.Tuple where

fst :: (a, b) -> a
fst (x, _) = x

snd :: (a, b) -> b
snd (_, y) = y

curry :: ((a, b) -> c) -> a -> b -> c
curry f x y = f (x, y)

uncurry :: (a -> b -> c) -> (a, b) -> c
uncurry f ~(x, y) = f x y

instance Functor ((,) a) where
  fmap f (u, x) = (u, f x)

instance Monoid a => Applicative ((,) a) where
  pure x = (mempty, x)
  (u, f) <*> (v, x) = (u <> v, f x)

instance Monoid a => Monad ((,) a) where
  (u, x) >>= f = case f x of (v, y) -> (u <> v, y)

instance Foldable ((,) a) where
  foldMap f (_, x) = f x
  foldr f z (_, x) = f x z
  null _ = False
  length _ = 1

instance Traversable ((,) a) where
  traverse f (u, x) = fmap (u,) (f x)

instance Functor ((,,) a b) where
  fmap f (a, b, x) = (a, b, f x)

instance (Monoid a, Monoid b) => Applicative ((,,) a b) where
  pure x = (mempty, mempty, x)
  (a, b, f) <*> (a', b', x) = (a <> a', b <> b', f x)

instance (Monoid a, Monoid b) => Monad ((,,) a b) where
  (a, b, x) >>= f = case f x of (a', b', y) -> (a <> a', b <> b', y)

instance Functor ((,,,) a b c) where
  fmap f (a, b, c, x) = (a, b, c, f x)

instance (Monoid a, Monoid b, Monoid c) => Applicative ((,,,) a b c) where
  pure x = (mempty, mempty, mempty, x)
  (a, b, c, f) <*> (a', b', c', x) = (a <> a', b <> b', c <> c', f x)

instance (Monoid a, Monoid b, Monoid c) => Monad ((,,,) a b c) where
  (a, b, c, x) >>= f = case f x of (a', b', c', y) -> (a <> a', b <> b', c <> c', y)

instance Functor ((,,,,) a b c d) where
  fmap f (a, b, c, d, x) = (a, b, c, d, f x)

instance Functor ((,,,,,) a b c d e) where
  fmap f (a, b, c, d, e, x) = (a, b, c, d, e, f x)

instance Functor ((,,,,,,) a b c d e f) where
  fmap g (a, b, c, d, e, f, x) = (a, b, c, d, e, f, g x)
