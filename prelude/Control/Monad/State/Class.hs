-- | The class of monads with a state. Each transformer's module holds its own instance, so that a program loads
-- only the transformers that it uses.
{-# LAZY_STATE #-}
{-# STEPPED #-}
{-# PLUMBING #-}
module Control.Monad.State.Class (MonadState (..), modify, modify', gets) where

class Monad m => MonadState s m | m -> s where
  get :: m s
  get = state (\s -> (s, s))

  put :: s -> m ()
  put s = state (\_ -> ((), s))

  state :: (s -> (a, s)) -> m a
  state f = get >>= \s -> let (x, s') = f s in put s' >> return x

{-# LAZY_RESULT modify modify' #-}
modify :: MonadState s m => (s -> s) -> m ()
modify f = state (\s -> ((), f s))

modify' :: MonadState s m => (s -> s) -> m ()
modify' f = get >>= \s -> put $! f s

gets :: MonadState s m => (s -> a) -> m a
gets f = get >>= \s -> return (f s)
