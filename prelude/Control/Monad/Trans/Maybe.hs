-- | The monad transformer that adds failure.
{-# STEPPED #-}
{-# PLUMBING #-}
module Control.Monad.Trans.Maybe
  ( MaybeT (..), mapMaybeT, hoistMaybe, maybeToExceptT, exceptToMaybeT, liftCallCC, liftCatch, liftListen, liftPass
  ) where

import qualified Control.Monad.Cont.Class as Class
import qualified Control.Monad.Error.Class as Class
import qualified Control.Monad.Reader.Class as Class
import qualified Control.Monad.State.Class as Class
import Control.Monad.Trans.Except (ExceptT (..))
import qualified Control.Monad.Writer.Class as Class
import Needful.Transformer

newtype MaybeT m a = MaybeT {runMaybeT :: m (Maybe a)}

instance Functor m => Functor (MaybeT m) where
  fmap f m = MaybeT (fmap (fmap f) (runMaybeT m))

instance Monad m => Applicative (MaybeT m) where
  pure x = MaybeT (return (Just x))
  mf <*> mx = mf >>= \f -> mx >>= \x -> pure (f x)
  m *> n = m >>= \_ -> n

instance Monad m => Monad (MaybeT m) where
  return = pure
  m >>= f = MaybeT (runMaybeT m >>= \result -> case result of
    Nothing -> return Nothing
    Just x -> runMaybeT (f x))

instance Monad m => Alternative (MaybeT m) where
  empty = MaybeT (return Nothing)
  m <|> n = MaybeT (runMaybeT m >>= \result -> case result of
    Nothing -> runMaybeT n
    Just x -> return (Just x))

mapMaybeT :: (m (Maybe a) -> n (Maybe b)) -> MaybeT m a -> MaybeT n b
mapMaybeT f m = MaybeT (f (runMaybeT m))

hoistMaybe :: Applicative m => Maybe a -> MaybeT m a
hoistMaybe result = MaybeT (pure result)

maybeToExceptT :: Functor m => e -> MaybeT m a -> ExceptT e m a
maybeToExceptT e m = ExceptT (fmap (maybe (Left e) Right) (runMaybeT m))

exceptToMaybeT :: Functor m => ExceptT e m a -> MaybeT m a
exceptToMaybeT (ExceptT m) = MaybeT (fmap (either (const Nothing) Just) m)

liftCallCC :: CallCC m (Maybe a) (Maybe b) -> CallCC (MaybeT m) a b
liftCallCC callCC f = MaybeT (callCC (\escape -> runMaybeT (f (\x -> MaybeT (escape (Just x))))))

liftCatch :: Catch e m (Maybe a) -> Catch e (MaybeT m) a
liftCatch catch m handler = MaybeT (catch (runMaybeT m) (\e -> runMaybeT (handler e)))

liftListen :: Monad m => Listen w m (Maybe a) -> Listen w (MaybeT m) a
liftListen listen m = MaybeT (listen (runMaybeT m) >>= \(result, w) -> return (fmap (\x -> (x, w)) result))

liftPass :: Monad m => Pass w m (Maybe a) -> Pass w (MaybeT m) a
liftPass pass m = MaybeT (pass (fmap (maybe (Nothing, id) (\(x, f) -> (Just x, f))) (runMaybeT m)))

instance MonadTrans MaybeT where
  lift m = MaybeT (m >>= \x -> return (Just x))

instance Eq (m (Maybe a)) => Eq (MaybeT m a) where
  MaybeT m == MaybeT n = m == n

instance Ord (m (Maybe a)) => Ord (MaybeT m a) where
  compare (MaybeT m) (MaybeT n) = compare m n

instance Show (m (Maybe a)) => Show (MaybeT m a) where
  showsPrec precedence (MaybeT m) = showParen (precedence > 10) (showString "MaybeT " . showsPrec 11 m)

instance Foldable m => Foldable (MaybeT m) where
  foldMap f m = foldMap (foldMap f) (runMaybeT m)

instance Traversable m => Traversable (MaybeT m) where
  traverse f m = fmap MaybeT (traverse (traverse f) (runMaybeT m))

instance Monad m => MonadPlus (MaybeT m)

instance Monad m => MonadFail (MaybeT m) where
  fail _ = empty

instance MonadFix m => MonadFix (MaybeT m) where
  mfix f = MaybeT (mfix (runMaybeT . f . maybe (error "mfix (MaybeT): inner computation returned Nothing") id))

instance MonadIO m => MonadIO (MaybeT m) where
  liftIO action = lift (liftIO action)

instance PrimMonad m => PrimMonad (MaybeT m) where
  type PrimState (MaybeT m) = PrimState m
  unsafeIOToPrim action = lift (unsafeIOToPrim action)

instance MonadReader r m => MonadReader r (MaybeT m) where
  ask = lift Class.ask
  local f m = mapMaybeT (Class.local f) m

instance MonadState s m => MonadState s (MaybeT m) where
  get = lift Class.get
  put s = lift (Class.put s)
  state f = lift (Class.state f)

instance MonadWriter w m => MonadWriter w (MaybeT m) where
  tell w = lift (Class.tell w)
  listen m = liftListen Class.listen m
  pass m = liftPass Class.pass m

instance MonadError e m => MonadError e (MaybeT m) where
  throwError e = lift (Class.throwError e)
  catchError m handler = liftCatch Class.catchError m handler

instance MonadCont m => MonadCont (MaybeT m) where
  callCC f = liftCallCC Class.callCC f
