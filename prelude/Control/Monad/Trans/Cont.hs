-- | The continuation monad transformer.
{-# STEPPED #-}
{-# PLUMBING #-}
module Control.Monad.Trans.Cont
  ( ContT (..), Cont, cont, runCont, evalCont, mapCont, withCont, reset, shift
  , evalContT, mapContT, withContT, callCC, resetT, shiftT, liftLocal
  ) where

import qualified Control.Monad.Cont.Class as Class
import qualified Control.Monad.Reader.Class as Class
import qualified Control.Monad.State.Class as Class
import Needful.Transformer

newtype ContT r m a = ContT {runContT :: (a -> m r) -> m r}

type Cont r = ContT r Identity

instance Functor (ContT r m) where
  fmap f m = ContT (\k -> runContT m (\x -> k (f x)))

instance Applicative (ContT r m) where
  pure x = ContT (\k -> k x)
  mf <*> mx = ContT (\k -> runContT mf (\f -> runContT mx (\x -> k (f x))))
  m *> n = m >>= \_ -> n

instance Monad (ContT r m) where
  return = pure
  m >>= f = ContT (\k -> runContT m (\x -> runContT (f x) k))

callCC :: ((a -> ContT r m b) -> ContT r m a) -> ContT r m a
callCC f = ContT (\k -> runContT (f (\x -> ContT (\_ -> k x))) k)

cont :: ((a -> r) -> r) -> Cont r a
cont f = ContT (\k -> Identity (f (\x -> runIdentity (k x))))

runCont :: Cont r a -> (a -> r) -> r
runCont m k = runIdentity (runContT m (\x -> Identity (k x)))

evalCont :: Cont r r -> r
evalCont m = runCont m id

evalContT :: Monad m => ContT r m r -> m r
evalContT m = runContT m return

mapCont :: (r -> r) -> Cont r a -> Cont r a
mapCont f m = mapContT (fmap f) m

mapContT :: (m r -> m r) -> ContT r m a -> ContT r m a
mapContT f m = ContT (\k -> f (runContT m k))

withCont :: ((b -> r) -> a -> r) -> Cont r a -> Cont r b
withCont f m = cont (\k -> runCont m (f k))

withContT :: ((b -> m r) -> a -> m r) -> ContT r m a -> ContT r m b
withContT f m = ContT (\k -> runContT m (f k))

reset :: Cont r r -> Cont r' r
reset m = resetT m

resetT :: Monad m => ContT r m r -> ContT r' m r
resetT m = lift (evalContT m)

shift :: ((a -> r) -> Cont r r) -> Cont r a
shift f = cont (\k -> evalCont (f k))

shiftT :: Monad m => ((a -> m r) -> ContT r m r) -> ContT r m a
shiftT f = ContT (\k -> evalContT (f k))

-- | The continuation runs in the environment as it was before the change.
liftLocal :: Monad m => m r' -> ((r' -> r') -> m r -> m r) -> (r' -> r') -> ContT r m a -> ContT r m a
liftLocal ask local f m = ContT (\k -> ask >>= \outer -> local f (runContT m (\x -> local (const outer) (k x))))

instance MonadTrans (ContT r) where
  lift m = ContT (\k -> m >>= k)

instance MonadCont (ContT r m) where
  callCC = callCC

instance MonadFail m => MonadFail (ContT r m) where
  fail message = lift (fail message)

instance MonadIO m => MonadIO (ContT r m) where
  liftIO action = lift (liftIO action)

instance PrimMonad m => PrimMonad (ContT r m) where
  type PrimState (ContT r m) = PrimState m
  unsafeIOToPrim action = lift (unsafeIOToPrim action)

instance MonadReader r m => MonadReader r (ContT a m) where
  ask = lift Class.ask
  local f m = liftLocal Class.ask Class.local f m

instance MonadState s m => MonadState s (ContT r m) where
  get = lift Class.get
  put s = lift (Class.put s)
  state f = lift (Class.state f)
