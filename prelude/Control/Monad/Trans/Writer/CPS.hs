-- | The writer monad transformer that carries its log along and evaluates it at each step, so that it does not leak.
{-# STEPPED #-}
module Control.Monad.Trans.Writer.CPS
  ( WriterT, writerT, runWriterT, execWriterT, mapWriterT, Writer, writer, runWriter, execWriter, mapWriter
  , tell, listen, listens, pass, censor, liftCallCC, liftCatch
  ) where

import qualified Control.Monad.Error.Class as Class
import qualified Control.Monad.Reader.Class as Class
import qualified Control.Monad.State.Class as Class
import qualified Control.Monad.Writer.Class as Class
import Needful.Transformer

-- | From the log so far to the result and the longer log.
newtype WriterT w m a = WriterT {continue :: w -> m (a, w)}

type Writer w = WriterT w Identity

instance Functor m => Functor (WriterT w m) where
  fmap f m = WriterT (\w -> fmap (\(x, w') -> (f x, w')) (continue m w))

instance Monad m => Applicative (WriterT w m) where
  pure x = WriterT (\w -> return (x, w))
  mf <*> mx = mf >>= \f -> mx >>= \x -> return (f x)
  m *> n = m >>= \_ -> n

instance Monad m => Monad (WriterT w m) where
  m >>= f = WriterT (\w -> continue m w >>= \(x, w') -> continue (f x) w')

writerT :: (Functor m, Monoid w) => m (a, w) -> WriterT w m a
writerT m = WriterT (\w -> fmap (\(x, more) -> let !w' = w <> more in (x, w')) m)

runWriterT :: Monoid w => WriterT w m a -> m (a, w)
runWriterT m = continue m mempty

execWriterT :: (Monad m, Monoid w) => WriterT w m a -> m w
execWriterT m = runWriterT m >>= \(_, w) -> return w

mapWriterT :: (Monad n, Monoid w, Monoid w') => (m (a, w) -> n (b, w')) -> WriterT w m a -> WriterT w' n b
mapWriterT f m = WriterT (\w -> f (runWriterT m) >>= \result -> continue (writer result) w)

writer :: (Monoid w, Monad m) => (a, w) -> WriterT w m a
writer (x, more) = WriterT (\w -> let !w' = w <> more in return (x, w'))

runWriter :: Monoid w => Writer w a -> (a, w)
runWriter m = runIdentity (runWriterT m)

execWriter :: Monoid w => Writer w a -> w
execWriter m = runIdentity (execWriterT m)

mapWriter :: (Monoid w, Monoid w') => ((a, w) -> (b, w')) -> Writer w a -> Writer w' b
mapWriter f m = mapWriterT (fmap f) m

tell :: (Monoid w, Monad m) => w -> WriterT w m ()
tell w = writer ((), w)

listen :: (Monoid w, Monad m) => WriterT w m a -> WriterT w m (a, w)
listen m = listens id m

listens :: (Monoid w, Monad m) => (w -> b) -> WriterT w m a -> WriterT w m (a, b)
listens f m = mapWriterT (fmap (\(x, w) -> ((x, f w), w))) m

pass :: (Monoid w, Monoid w', Monad m) => WriterT w m (a, w -> w') -> WriterT w' m a
pass m = mapWriterT (fmap (\((x, f), w) -> (x, f w))) m

censor :: (Monoid w, Monad m) => (w -> w) -> WriterT w m a -> WriterT w m a
censor f m = pass (fmap (\x -> (x, f)) m)

liftCallCC :: CallCC m (a, w) (b, w) -> CallCC (WriterT w m) a b
liftCallCC callCC f = WriterT (\w -> callCC (\escape -> continue (f (\x -> WriterT (\_ -> escape (x, w)))) w))

liftCatch :: Catch e m (a, w) -> Catch e (WriterT w m) a
liftCatch catch m handler = WriterT (\w -> catch (continue m w) (\e -> continue (handler e) w))

instance MonadTrans (WriterT w) where
  lift m = WriterT (\w -> m >>= \x -> return (x, w))

instance MonadPlus m => Alternative (WriterT w m) where
  empty = lift mzero
  m <|> n = WriterT (\w -> mplus (continue m w) (continue n w))

instance MonadPlus m => MonadPlus (WriterT w m)

instance MonadFix m => MonadFix (WriterT w m) where
  mfix f = WriterT (\w -> mfix (\ ~(x, _) -> continue (f x) w))

instance MonadFail m => MonadFail (WriterT w m) where fail = lift . fail
instance MonadIO m => MonadIO (WriterT w m) where liftIO = lift . liftIO
instance MonadState s m => MonadState s (WriterT w m) where state = lift . Class.state

instance (Monoid w, Monad m) => MonadWriter w (WriterT w m) where
  writer = writer
  tell = tell
  listen = listen
  pass = pass

instance MonadReader r m => MonadReader r (WriterT w m) where
  ask = lift Class.ask
  local f m = WriterT (Class.local f . continue m)

instance MonadError e m => MonadError e (WriterT w m) where
  throwError = lift . Class.throwError
  catchError = liftCatch Class.catchError
