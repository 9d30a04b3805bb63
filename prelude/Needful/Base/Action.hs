-- | IO and ST as monads.
{-# STEPPED #-}
{-# PLUMBING #-}
module Needful.Base.Action where

instance Functor IO where
  fmap f m = m >>= \x -> return (f x)
  x <$ m = m >> return x

instance Applicative IO where
  pure = primReturn
  (*>) = primThen
  m <*> n = m >>= \f -> n >>= \x -> return (f x)
  m <* n = m >>= \x -> n >> return x
  liftA2 f m n = m >>= \x -> n >>= \y -> return (f x y)

instance Monad IO where
  (>>=) = primBind
  (>>) = primThen
  return = primReturn

instance Semigroup a => Semigroup (IO a) where
  m <> n = liftA2 (<>) m n

instance Monoid a => Monoid (IO a) where
  mempty = return mempty

instance MonadFail IO where
  fail message = ioError (userError message)

instance Alternative IO where
  empty = fail "mzero"
  m <|> n = m `catchIOError` \_ -> n

instance MonadPlus IO

instance Functor (ST s) where
  fmap f m = m >>= \x -> return (f x)
  x <$ m = m >> return x

instance Applicative (ST s) where
  pure = primReturn
  (*>) = primThen
  m <*> n = m >>= \f -> n >>= \x -> return (f x)
  m <* n = m >>= \x -> n >> return x
  liftA2 f m n = m >>= \x -> n >>= \y -> return (f x y)

instance Monad (ST s) where
  (>>=) = primBind
  (>>) = primThen
  return = primReturn

instance Semigroup a => Semigroup (ST s a) where
  m <> n = liftA2 (<>) m n

instance Monoid a => Monoid (ST s a) where
  mempty = return mempty

instance MonadFail (ST s) where
  fail message = errorWithoutStackTrace message

instance Show (ST s a) where
  show _ = "<<ST action>>"

data RealWorld

runST :: (forall s. ST s a) -> a
runST m = primPerform m
