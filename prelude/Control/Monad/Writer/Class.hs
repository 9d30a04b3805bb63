-- | The class of monads that write a log.
{-# LAZY_LOG #-}
{-# STEPPED #-}
{-# PLUMBING #-}
module Control.Monad.Writer.Class (MonadWriter (..), listens, censor) where

class (Monoid w, Monad m) => MonadWriter w m | m -> w where
  writer :: (a, w) -> m a
  writer ~(x, w) = tell w >> return x

  tell :: w -> m ()
  tell w = writer ((), w)

  listen :: m a -> m (a, w)

  pass :: m (a, w -> w) -> m a

listens :: MonadWriter w m => (w -> b) -> m a -> m (a, b)
listens f m = listen m >>= \ ~(x, w) -> return (x, f w)

censor :: MonadWriter w m => (w -> w) -> m a -> m a
censor f m = pass (m >>= \x -> return (x, f))

instance Monoid w => MonadWriter w ((,) w) where
  tell w = (w, ())
  listen ~(w, x) = (w, (x, w))
  pass ~(w, (x, f)) = (f w, x)
