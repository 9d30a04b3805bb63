-- | The monad transformer that adds errors.
{-# STEPPED #-}
{-# PLUMBING #-}
module Control.Monad.Trans.Except
  ( ExceptT (..), Except, except, runExcept, mapExcept, withExcept, runExceptT, mapExceptT, withExceptT
  , throwE, catchE, handleE, tryE, finallyE, liftCallCC, liftListen, liftPass
  ) where

import qualified Control.Monad.Cont.Class as Class
import qualified Control.Monad.Error.Class as Class
import qualified Control.Monad.Reader.Class as Class
import qualified Control.Monad.State.Class as Class
import qualified Control.Monad.Writer.Class as Class
import Needful.Transformer

newtype ExceptT e m a = ExceptT (m (Either e a))

type Except e = ExceptT e Identity

instance Functor m => Functor (ExceptT e m) where
  fmap f m = ExceptT (fmap (fmap f) (runExceptT m))

instance Monad m => Applicative (ExceptT e m) where
  pure x = ExceptT (return (Right x))
  mf <*> mx = mf >>= \f -> mx >>= \x -> pure (f x)
  m *> n = m >>= \_ -> n

instance Monad m => Monad (ExceptT e m) where
  return = pure
  m >>= f = ExceptT (runExceptT m >>= \result -> case result of
    Left e -> return (Left e)
    Right x -> runExceptT (f x))

runExceptT :: ExceptT e m a -> m (Either e a)
runExceptT (ExceptT m) = m

runExcept :: Except e a -> Either e a
runExcept m = runIdentity (runExceptT m)

except :: Monad m => Either e a -> ExceptT e m a
except result = ExceptT (return result)

throwE :: Monad m => e -> ExceptT e m a
throwE e = ExceptT (return (Left e))

catchE :: Monad m => ExceptT e m a -> (e -> ExceptT e' m a) -> ExceptT e' m a
catchE m handler = ExceptT (runExceptT m >>= \result -> case result of
  Left e -> runExceptT (handler e)
  Right x -> return (Right x))

handleE :: Monad m => (e -> ExceptT e' m a) -> ExceptT e m a -> ExceptT e' m a
handleE handler m = catchE m handler

tryE :: Monad m => ExceptT e m a -> ExceptT e m (Either e a)
tryE m = lift (runExceptT m)

finallyE :: Monad m => ExceptT e m a -> ExceptT e m () -> ExceptT e m a
finallyE m closer = tryE m >>= \result -> closer >> except result

mapExcept :: (Either e a -> Either e' b) -> Except e a -> Except e' b
mapExcept f m = mapExceptT (fmap f) m

mapExceptT :: (m (Either e a) -> n (Either e' b)) -> ExceptT e m a -> ExceptT e' n b
mapExceptT f m = ExceptT (f (runExceptT m))

withExcept :: (e -> e') -> Except e a -> Except e' a
withExcept f m = withExceptT f m

withExceptT :: Functor m => (e -> e') -> ExceptT e m a -> ExceptT e' m a
withExceptT f m = mapExceptT (fmap (either (Left . f) Right)) m

liftCallCC :: CallCC m (Either e a) (Either e b) -> CallCC (ExceptT e m) a b
liftCallCC callCC f = ExceptT (callCC (\escape -> runExceptT (f (\x -> ExceptT (escape (Right x))))))

liftListen :: Monad m => Listen w m (Either e a) -> Listen w (ExceptT e m) a
liftListen listen m = ExceptT (listen (runExceptT m) >>= \(result, w) -> return (fmap (\x -> (x, w)) result))

liftPass :: Monad m => Pass w m (Either e a) -> Pass w (ExceptT e m) a
liftPass pass m = ExceptT (pass (fmap (either (\e -> (Left e, id)) (\(x, f) -> (Right x, f))) (runExceptT m)))

instance MonadTrans (ExceptT e) where
  lift m = ExceptT (m >>= \x -> return (Right x))

instance Eq (m (Either e a)) => Eq (ExceptT e m a) where
  ExceptT m == ExceptT n = m == n

instance Ord (m (Either e a)) => Ord (ExceptT e m a) where
  compare (ExceptT m) (ExceptT n) = compare m n

instance Show (m (Either e a)) => Show (ExceptT e m a) where
  showsPrec precedence (ExceptT m) = showParen (precedence > 10) (showString "ExceptT " . showsPrec 11 m)

instance Foldable m => Foldable (ExceptT e m) where
  foldMap f m = foldMap (foldMap f) (runExceptT m)

instance Traversable m => Traversable (ExceptT e m) where
  traverse f m = fmap ExceptT (traverse (traverse f) (runExceptT m))

instance (Monoid e, Monad m) => Alternative (ExceptT e m) where
  empty = throwE mempty
  m <|> n = catchE m (\e -> withExceptT (e <>) n)

instance (Monoid e, Monad m) => MonadPlus (ExceptT e m)

instance MonadFix m => MonadFix (ExceptT e m) where
  mfix f =
    ExceptT (mfix (runExceptT . f . either (\_ -> error "mfix (ExceptT): inner computation returned Left value") id))

instance MonadFail m => MonadFail (ExceptT e m) where
  fail message = lift (fail message)

instance MonadIO m => MonadIO (ExceptT e m) where
  liftIO action = lift (liftIO action)

instance PrimMonad m => PrimMonad (ExceptT e m) where
  type PrimState (ExceptT e m) = PrimState m
  unsafeIOToPrim action = lift (unsafeIOToPrim action)

instance Monad m => MonadError e (ExceptT e m) where
  throwError = throwE
  catchError = catchE

instance MonadReader r m => MonadReader r (ExceptT e m) where
  ask = lift Class.ask
  local f m = mapExceptT (Class.local f) m

instance MonadState s m => MonadState s (ExceptT e m) where
  get = lift Class.get
  put s = lift (Class.put s)
  state f = lift (Class.state f)

instance MonadWriter w m => MonadWriter w (ExceptT e m) where
  tell w = lift (Class.tell w)
  listen m = liftListen Class.listen m
  pass m = liftPass Class.pass m

instance MonadCont m => MonadCont (ExceptT e m) where
  callCC f = liftCallCC Class.callCC f
