-- | The class of monads that read an environment.
{-# STEPPED #-}
{-# PLUMBING #-}
module Control.Monad.Reader.Class (MonadReader (..), asks) where

class Monad m => MonadReader r m | m -> r where
  ask :: m r
  ask = reader id

  local :: (r -> r) -> m a -> m a

  reader :: (r -> a) -> m a
  reader f = ask >>= \r -> return (f r)

asks :: MonadReader r m => (r -> a) -> m a
asks f = reader f

instance MonadReader r ((->) r) where
  ask = id
  local f m = m . f
  reader f = f
