-- | Results that may be missing, and results of two kinds.
{-# STEPPED #-}
module Needful.Base.Maybe where

data Maybe a = Nothing | Just a
  deriving (Eq, Ord, Show, Read)

maybe :: b -> (a -> b) -> Maybe a -> b
maybe z _ Nothing = z
maybe _ f (Just x) = f x

instance Semigroup a => Semigroup (Maybe a) where
  Nothing <> m = m
  Just x <> Nothing = Just x
  Just x <> Just y = Just (x <> y)

  stimes _ Nothing = Nothing
  stimes n (Just x)
    | n < 0 = errorWithoutStackTrace "stimes: Maybe, negative multiplier"
    | n == 0 = Nothing
    | otherwise = Just (stimes n x)

instance Semigroup a => Monoid (Maybe a) where
  mempty = Nothing

instance Functor Maybe where
  fmap _ Nothing = Nothing
  fmap f (Just x) = Just (f x)

instance Applicative Maybe where
  pure x = Just x

  Nothing <*> _ = Nothing
  Just f <*> m = fmap f m

  liftA2 f (Just x) (Just y) = Just (f x y)
  liftA2 _ _ _ = Nothing

  Nothing *> _ = Nothing
  Just _ *> m = m

instance Monad Maybe where
  return x = Just x

  Nothing >>= _ = Nothing
  Just x >>= f = f x

  Nothing >> _ = Nothing
  Just _ >> m = m

instance MonadFail Maybe where
  fail _ = Nothing

instance Alternative Maybe where
  empty = Nothing

  Nothing <|> m = m
  Just x <|> _ = Just x

instance MonadPlus Maybe

instance Foldable Maybe where
  foldMap _ Nothing = mempty
  foldMap f (Just x) = f x

  foldr _ z Nothing = z
  foldr f z (Just x) = f x z

  foldl _ z Nothing = z
  foldl f z (Just x) = f z x

instance Traversable Maybe where
  traverse _ Nothing = pure Nothing
  traverse f (Just x) = fmap Just (f x)

data Either a b = Left a | Right b
  deriving (Eq, Ord, Show, Read)

either :: (a -> c) -> (b -> c) -> Either a b -> c
either f _ (Left x) = f x
either _ g (Right y) = g y

instance Semigroup (Either a b) where
  Left _ <> m = m
  Right x <> _ = Right x

  stimes n m
    | n <= 0 = errorWithoutStackTrace "stimes: positive multiplier expected"
    | otherwise = m

instance Functor (Either e) where
  fmap _ (Left e) = Left e
  fmap f (Right x) = Right (f x)

instance Applicative (Either e) where
  pure x = Right x

  Left e <*> _ = Left e
  Right f <*> m = fmap f m

  Left e *> _ = Left e
  Right _ *> m = m

instance Monad (Either e) where
  return x = Right x

  Left e >>= _ = Left e
  Right x >>= f = f x

  Left e >> _ = Left e
  Right _ >> m = m

instance Foldable (Either e) where
  foldMap _ (Left _) = mempty
  foldMap f (Right x) = f x

  foldr _ z (Left _) = z
  foldr f z (Right x) = f x z

instance Traversable (Either e) where
  traverse _ (Left e) = pure (Left e)
  traverse f (Right x) = fmap Right (f x)
