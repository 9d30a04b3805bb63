-- | The reader monad transformer.
{-# STEPPED #-}
{-# PLUMBING #-}
module Control.Monad.Trans.Reader
  ( ReaderT (..), Reader, reader, runReader, mapReader, withReader, mapReaderT, withReaderT
  , ask, local, asks, liftCallCC, liftCatch
  ) where

import qualified Control.Monad.Cont.Class as Class
import qualified Control.Monad.Error.Class as Class
import qualified Control.Monad.Reader.Class as Class
import qualified Control.Monad.State.Class as Class
import qualified Control.Monad.Writer.Class as Class
import Needful.Base (suspended)
import Needful.Transformer

newtype ReaderT r m a = ReaderT {runReaderT :: r -> m a}

type Reader r = ReaderT r Identity

instance Functor m => Functor (ReaderT r m) where
  fmap f m = ReaderT (\r -> fmap f (runReaderT m r))

instance Applicative m => Applicative (ReaderT r m) where
  pure x = ReaderT (\_ -> pure x)
  mf <*> mx = ReaderT (\r -> runReaderT mf r <*> runReaderT mx r)
  m *> n = ReaderT (\r -> runReaderT m r *> suspended (runReaderT n r))

instance Monad m => Monad (ReaderT r m) where
  return = pure
  m >>= f = ReaderT (\r -> runReaderT m r >>= \x -> runReaderT (f x) r)

reader :: Monad m => (r -> a) -> ReaderT r m a
reader f = ReaderT (\r -> return (f r))

ask :: Monad m => ReaderT r m r
ask = ReaderT return

asks :: Monad m => (r -> a) -> ReaderT r m a
asks f = reader f

local :: (r -> r) -> ReaderT r m a -> ReaderT r m a
local f m = withReaderT f m

runReader :: Reader r a -> r -> a
runReader m r = runIdentity (runReaderT m r)

mapReader :: (a -> b) -> Reader r a -> Reader r b
mapReader f m = fmap f m

mapReaderT :: (m a -> n b) -> ReaderT r m a -> ReaderT r n b
mapReaderT f m = ReaderT (\r -> f (runReaderT m r))

withReader :: (r' -> r) -> Reader r a -> Reader r' a
withReader f m = withReaderT f m

withReaderT :: (r' -> r) -> ReaderT r m a -> ReaderT r' m a
withReaderT f m = ReaderT (\r -> runReaderT m (f r))

liftCallCC :: CallCC m a b -> CallCC (ReaderT r m) a b
liftCallCC callCC f = ReaderT (\r -> callCC (\escape -> runReaderT (f (\x -> ReaderT (\_ -> escape x))) r))

liftCatch :: Catch e m a -> Catch e (ReaderT r m) a
liftCatch catch m handler = ReaderT (\r -> catch (runReaderT m r) (\e -> runReaderT (handler e) r))

instance MonadTrans (ReaderT r) where
  lift m = ReaderT (\_ -> m)

instance Alternative m => Alternative (ReaderT r m) where
  empty = ReaderT (\_ -> empty)
  m <|> n = ReaderT (\r -> runReaderT m r <|> runReaderT n r)

instance MonadPlus m => MonadPlus (ReaderT r m)

instance MonadFix m => MonadFix (ReaderT r m) where
  mfix f = ReaderT (\r -> mfix (\x -> runReaderT (f x) r))

instance MonadFail m => MonadFail (ReaderT r m) where
  fail message = lift (fail message)

instance MonadIO m => MonadIO (ReaderT r m) where
  liftIO action = lift (liftIO action)

instance PrimMonad m => PrimMonad (ReaderT r m) where
  type PrimState (ReaderT r m) = PrimState m
  unsafeIOToPrim action = lift (unsafeIOToPrim action)

instance Monad m => MonadReader r (ReaderT r m) where
  ask = ask
  local = local
  reader = reader

instance MonadState s m => MonadState s (ReaderT r m) where
  get = lift Class.get
  put s = lift (Class.put s)
  state f = lift (Class.state f)

instance MonadWriter w m => MonadWriter w (ReaderT r m) where
  tell w = lift (Class.tell w)
  listen m = mapReaderT Class.listen m
  pass m = mapReaderT Class.pass m

instance MonadError e m => MonadError e (ReaderT r m) where
  throwError e = lift (Class.throwError e)
  catchError m handler = liftCatch Class.catchError m handler

instance MonadCont m => MonadCont (ReaderT r m) where
  callCC f = liftCallCC Class.callCC f
