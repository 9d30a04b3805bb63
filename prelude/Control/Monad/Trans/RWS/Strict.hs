-- | The reader, writer and state monad transformers in one.
-- Its pairs are matched strictly, so each action runs before the next.
{-# LAZY_LOG #-}
{-# STEPPED #-}
{-# PLUMBING #-}
module Control.Monad.Trans.RWS.Strict
  ( RWST (..), RWS, rws, runRWS, evalRWS, execRWS, mapRWS, withRWS, evalRWST, execRWST, mapRWST, withRWST
  , reader, ask, local, asks, writer, tell, listen, listens, pass, censor, state, get, put, modify, gets
  , liftCallCC, liftCallCC', liftCatch
  ) where

import qualified Control.Monad.Cont.Class as Class
import qualified Control.Monad.Error.Class as Class
import Control.Monad.RWS.Class (MonadRWS)
import qualified Control.Monad.Reader.Class as Class
import qualified Control.Monad.State.Class as Class
import qualified Control.Monad.Writer.Class as Class
import Needful.Transformer

newtype RWST r w s m a = RWST {runRWST :: r -> s -> m (a, s, w)}

type RWS r w s = RWST r w s Identity

instance Functor m => Functor (RWST r w s m) where
  fmap f m = mapRWST (fmap (\(x, s, w) -> (f x, s, w))) m

instance (Monoid w, Monad m) => Applicative (RWST r w s m) where
  pure x = RWST (\_ s -> return (x, s, mempty))
  mf <*> mx = mf >>= \f -> fmap f mx

instance (Monoid w, Monad m) => Monad (RWST r w s m) where
  return = pure
  m >>= f = RWST (\r s ->
    runRWST m r s >>= \(x, s', w) -> runRWST (f x) r s' >>= \(y, s'', w') -> return (y, s'', w <> w'))

rws :: Monoid w => (r -> s -> (a, s, w)) -> RWS r w s a
rws f = RWST (\r s -> Identity (f r s))

runRWS :: RWS r w s a -> r -> s -> (a, s, w)
runRWS m r s = runIdentity (runRWST m r s)

evalRWS :: RWS r w s a -> r -> s -> (a, w)
evalRWS m r s = case runRWS m r s of (x, _, w) -> (x, w)

execRWS :: RWS r w s a -> r -> s -> (s, w)
execRWS m r s = case runRWS m r s of (_, s', w) -> (s', w)

evalRWST :: Monad m => RWST r w s m a -> r -> s -> m (a, w)
evalRWST m r s = runRWST m r s >>= \(x, _, w) -> return (x, w)

execRWST :: Monad m => RWST r w s m a -> r -> s -> m (s, w)
execRWST m r s = runRWST m r s >>= \(_, s', w) -> return (s', w)

mapRWS :: ((a, s, w) -> (b, s, w')) -> RWS r w s a -> RWS r w' s b
mapRWS f m = mapRWST (fmap f) m

mapRWST :: (m (a, s, w) -> n (b, s, w')) -> RWST r w s m a -> RWST r w' s n b
mapRWST f m = RWST (\r s -> f (runRWST m r s))

withRWS :: (r' -> s -> (r, s)) -> RWS r w s a -> RWS r' w s a
withRWS f m = withRWST f m

withRWST :: (r' -> s -> (r, s)) -> RWST r w s m a -> RWST r' w s m a
withRWST f m = RWST (\r s -> uncurry (runRWST m) (f r s))

reader :: (Monoid w, Monad m) => (r -> a) -> RWST r w s m a
reader f = RWST (\r s -> return (f r, s, mempty))

ask :: (Monoid w, Monad m) => RWST r w s m r
ask = reader id

asks :: (Monoid w, Monad m) => (r -> a) -> RWST r w s m a
asks f = reader f

local :: (r -> r) -> RWST r w s m a -> RWST r w s m a
local f m = RWST (\r s -> runRWST m (f r) s)

writer :: Monad m => (a, w) -> RWST r w s m a
writer (x, w) = RWST (\_ s -> return (x, s, w))

tell :: Monad m => w -> RWST r w s m ()
tell w = RWST (\_ s -> return ((), s, w))

listen :: Monad m => RWST r w s m a -> RWST r w s m (a, w)
listen m = listens id m

listens :: Monad m => (w -> b) -> RWST r w s m a -> RWST r w s m (a, b)
listens f m = mapRWST (>>= \(x, s, w) -> return ((x, f w), s, w)) m

pass :: Monad m => RWST r w s m (a, w -> w) -> RWST r w s m a
pass m = mapRWST (>>= \((x, f), s, w) -> return (x, s, f w)) m

censor :: Monad m => (w -> w) -> RWST r w s m a -> RWST r w s m a
censor f m = mapRWST (>>= \(x, s, w) -> return (x, s, f w)) m

state :: (Monoid w, Monad m) => (s -> (a, s)) -> RWST r w s m a
state f = RWST (\_ s -> case f s of (x, s') -> return (x, s', mempty))

get :: (Monoid w, Monad m) => RWST r w s m s
get = gets id

gets :: (Monoid w, Monad m) => (s -> a) -> RWST r w s m a
gets f = RWST (\_ s -> return (f s, s, mempty))

put :: (Monoid w, Monad m) => s -> RWST r w s m ()
put s = RWST (\_ _ -> return ((), s, mempty))

modify :: (Monoid w, Monad m) => (s -> s) -> RWST r w s m ()
modify f = RWST (\_ s -> return ((), f s, mempty))

-- | An escape restores the state.
liftCallCC :: Monoid w => CallCC m (a, s, w) (b, s, w) -> CallCC (RWST r w s m) a b
liftCallCC callCC f = RWST (\r s -> callCC (\escape -> runRWST (f (\x -> RWST (\_ _ -> escape (x, s, mempty)))) r s))

-- | An escape keeps the state.
liftCallCC' :: Monoid w => CallCC m (a, s, w) (b, s, w) -> CallCC (RWST r w s m) a b
liftCallCC' callCC f = RWST (\r s -> callCC (\escape -> runRWST (f (\x -> RWST (\_ s' -> escape (x, s', mempty)))) r s))

liftCatch :: Catch e m (a, s, w) -> Catch e (RWST r w s m) a
liftCatch catch m handler = RWST (\r s -> catch (runRWST m r s) (\e -> runRWST (handler e) r s))

instance Monoid w => MonadTrans (RWST r w s) where
  lift m = RWST (\_ s -> m >>= \x -> return (x, s, mempty))

instance (Monoid w, MonadPlus m) => Alternative (RWST r w s m) where
  empty = RWST (\_ _ -> mzero)
  m <|> n = RWST (\r s -> mplus (runRWST m r s) (runRWST n r s))

instance (Monoid w, MonadPlus m) => MonadPlus (RWST r w s m)

instance (Monoid w, MonadFix m) => MonadFix (RWST r w s m) where
  mfix f = RWST (\r s -> mfix (\ ~(x, _, _) -> runRWST (f x) r s))

instance (Monoid w, MonadFail m) => MonadFail (RWST r w s m) where
  fail message = lift (fail message)

instance (Monoid w, MonadIO m) => MonadIO (RWST r w s m) where
  liftIO action = lift (liftIO action)

instance (Monoid w, PrimMonad m) => PrimMonad (RWST r w s m) where
  type PrimState (RWST r w s m) = PrimState m
  unsafeIOToPrim action = lift (unsafeIOToPrim action)

instance (Monoid w, Monad m) => MonadReader r (RWST r w s m) where
  ask = ask
  local = local
  reader = reader

instance (Monoid w, Monad m) => MonadWriter w (RWST r w s m) where
  writer = writer
  tell = tell
  listen = listen
  pass = pass

instance (Monoid w, Monad m) => MonadState s (RWST r w s m) where
  get = get
  put = put
  state = state

instance (Monoid w, Monad m) => MonadRWS r w s (RWST r w s m)

instance (Monoid w, MonadError e m) => MonadError e (RWST r w s m) where
  throwError e = lift (Class.throwError e)
  catchError m handler = liftCatch Class.catchError m handler

instance (Monoid w, MonadCont m) => MonadCont (RWST r w s m) where
  callCC f = liftCallCC' Class.callCC f
