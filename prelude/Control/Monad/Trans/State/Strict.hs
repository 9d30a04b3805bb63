-- | The state monad transformer.
-- Its pairs are matched strictly, so each action runs before the next.
{-# LAZY_STATE #-}
{-# STEPPED #-}
{-# PLUMBING #-}
module Control.Monad.Trans.State.Strict
  ( StateT (..), State, state, runState, evalState, execState, mapState, withState
  , evalStateT, execStateT, mapStateT, withStateT, get, put, modify, modify', modifyM, gets
  , liftCallCC, liftCallCC', liftCatch, liftListen, liftPass
  ) where

import qualified Control.Monad.Cont.Class as Class
import qualified Control.Monad.Error.Class as Class
import qualified Control.Monad.Reader.Class as Class
import qualified Control.Monad.State.Class as Class
import qualified Control.Monad.Writer.Class as Class
import Needful.Transformer

newtype StateT s m a = StateT {runStateT :: s -> m (a, s)}

type State s = StateT s Identity

instance Functor m => Functor (StateT s m) where
  fmap f m = StateT (\s -> fmap (\(x, s') -> (f x, s')) (runStateT m s))

instance Monad m => Applicative (StateT s m) where
  pure x = StateT (\s -> return (x, s))
  mf <*> mx = StateT (\s -> runStateT mf s >>= \(f, s') -> runStateT mx s' >>= \(x, s'') -> return (f x, s''))
  m *> n = m >> n

instance Monad m => Monad (StateT s m) where
  return = pure
  m >>= f = StateT (\s -> runStateT m s >>= \(x, s') -> runStateT (f x) s')
  m >> n = StateT (\s -> runStateT m s >>= \(_, s') -> runStateT n s')

state :: Monad m => (s -> (a, s)) -> StateT s m a
state f = StateT (\s -> return (f s))

get :: Monad m => StateT s m s
get = StateT (\s -> return (s, s))

put :: Monad m => s -> StateT s m ()
put s = StateT (\_ -> return ((), s))

{-# LAZY_RESULT modify modify' #-}
modify :: Monad m => (s -> s) -> StateT s m ()
modify f = StateT (\s -> return ((), f s))

modify' :: Monad m => (s -> s) -> StateT s m ()
modify' f = get >>= \s -> put $! f s

modifyM :: Functor m => (s -> m s) -> StateT s m ()
modifyM f = StateT (\s -> fmap (\s' -> ((), s')) (f s))

gets :: Monad m => (s -> a) -> StateT s m a
gets f = StateT (\s -> return (f s, s))

runState :: State s a -> s -> (a, s)
runState m s = runIdentity (runStateT m s)

evalState :: State s a -> s -> a
evalState m s = fst (runState m s)

execState :: State s a -> s -> s
execState m s = snd (runState m s)

evalStateT :: Monad m => StateT s m a -> s -> m a
evalStateT m s = runStateT m s >>= \(x, _) -> return x

execStateT :: Monad m => StateT s m a -> s -> m s
execStateT m s = runStateT m s >>= \(_, s') -> return s'

mapState :: ((a, s) -> (b, s)) -> State s a -> State s b
mapState f m = mapStateT (fmap f) m

mapStateT :: (m (a, s) -> n (b, s)) -> StateT s m a -> StateT s n b
mapStateT f m = StateT (\s -> f (runStateT m s))

withState :: (s -> s) -> State s a -> State s a
withState f m = withStateT f m

withStateT :: (s -> s) -> StateT s m a -> StateT s m a
withStateT f m = StateT (\s -> runStateT m (f s))

-- | An escape restores the state.
liftCallCC :: CallCC m (a, s) (b, s) -> CallCC (StateT s m) a b
liftCallCC callCC f = StateT (\s -> callCC (\escape -> runStateT (f (\x -> StateT (\_ -> escape (x, s)))) s))

-- | An escape keeps the state.
liftCallCC' :: CallCC m (a, s) (b, s) -> CallCC (StateT s m) a b
liftCallCC' callCC f = StateT (\s -> callCC (\escape -> runStateT (f (\x -> StateT (\s' -> escape (x, s')))) s))

liftCatch :: Catch e m (a, s) -> Catch e (StateT s m) a
liftCatch catch m handler = StateT (\s -> catch (runStateT m s) (\e -> runStateT (handler e) s))

liftListen :: Monad m => Listen w m (a, s) -> Listen w (StateT s m) a
liftListen listen m = mapStateT (\inner -> listen inner >>= \((x, s), w) -> return ((x, w), s)) m

liftPass :: Monad m => Pass w m (a, s) -> Pass w (StateT s m) a
liftPass pass m = mapStateT (\inner -> pass (inner >>= \((x, f), s) -> return ((x, s), f))) m

instance MonadTrans (StateT s) where
  lift m = StateT (\s -> m >>= \x -> return (x, s))

instance MonadPlus m => Alternative (StateT s m) where
  empty = StateT (\_ -> mzero)
  m <|> n = StateT (\s -> mplus (runStateT m s) (runStateT n s))

instance MonadPlus m => MonadPlus (StateT s m)

instance MonadFix m => MonadFix (StateT s m) where
  mfix f = StateT (\s -> mfix (\ ~(x, _) -> runStateT (f x) s))

instance MonadFail m => MonadFail (StateT s m) where
  fail message = lift (fail message)

instance MonadIO m => MonadIO (StateT s m) where
  liftIO action = lift (liftIO action)

instance PrimMonad m => PrimMonad (StateT s m) where
  type PrimState (StateT s m) = PrimState m
  unsafeIOToPrim action = lift (unsafeIOToPrim action)

instance Monad m => MonadState s (StateT s m) where
  get = get
  put = put
  state = state

instance MonadReader r m => MonadReader r (StateT s m) where
  ask = lift Class.ask
  local f m = mapStateT (Class.local f) m

instance MonadWriter w m => MonadWriter w (StateT s m) where
  tell w = lift (Class.tell w)
  listen m = liftListen Class.listen m
  pass m = liftPass Class.pass m

instance MonadError e m => MonadError e (StateT s m) where
  throwError e = lift (Class.throwError e)
  catchError m handler = liftCatch Class.catchError m handler

instance MonadCont m => MonadCont (StateT s m) where
  callCC f = liftCallCC' Class.callCC f
