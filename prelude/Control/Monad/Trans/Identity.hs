-- | The monad transformer that adds nothing.
{-# STEPPED #-}
{-# PLUMBING #-}
module Control.Monad.Trans.Identity
  ( IdentityT (..), mapIdentityT, liftCallCC, liftCatch
  ) where

import qualified Control.Monad.Cont.Class as Class
import qualified Control.Monad.Error.Class as Class
import qualified Control.Monad.Reader.Class as Class
import qualified Control.Monad.State.Class as Class
import qualified Control.Monad.Writer.Class as Class
import Needful.Base (suspended)
import Needful.Transformer

newtype IdentityT m a = IdentityT {runIdentityT :: m a}

instance Functor m => Functor (IdentityT m) where
  fmap f m = IdentityT (fmap f (runIdentityT m))

instance Applicative m => Applicative (IdentityT m) where
  pure x = IdentityT (pure x)
  mf <*> mx = IdentityT (runIdentityT mf <*> runIdentityT mx)
  m *> n = IdentityT (runIdentityT m *> suspended (runIdentityT n))

instance Monad m => Monad (IdentityT m) where
  return = pure
  m >>= f = IdentityT (runIdentityT m >>= \x -> runIdentityT (f x))

mapIdentityT :: (m a -> n b) -> IdentityT m a -> IdentityT n b
mapIdentityT f m = IdentityT (f (runIdentityT m))

liftCallCC :: CallCC m a b -> CallCC (IdentityT m) a b
liftCallCC callCC f = IdentityT (callCC (\escape -> runIdentityT (f (\x -> IdentityT (escape x)))))

liftCatch :: Catch e m a -> Catch e (IdentityT m) a
liftCatch catch m handler = IdentityT (catch (runIdentityT m) (\e -> runIdentityT (handler e)))

instance MonadTrans IdentityT where
  lift m = IdentityT m

instance Eq (m a) => Eq (IdentityT m a) where
  IdentityT m == IdentityT n = m == n

instance Ord (m a) => Ord (IdentityT m a) where
  compare (IdentityT m) (IdentityT n) = compare m n

instance Show (m a) => Show (IdentityT m a) where
  showsPrec precedence (IdentityT m) = showParen (precedence > 10) (showString "IdentityT " . showsPrec 11 m)

instance Foldable m => Foldable (IdentityT m) where
  foldMap f m = foldMap f (runIdentityT m)

instance Traversable m => Traversable (IdentityT m) where
  traverse f m = fmap IdentityT (traverse f (runIdentityT m))

instance Alternative m => Alternative (IdentityT m) where
  empty = IdentityT empty
  m <|> n = IdentityT (runIdentityT m <|> runIdentityT n)

instance MonadPlus m => MonadPlus (IdentityT m)

instance MonadFix m => MonadFix (IdentityT m) where
  mfix f = IdentityT (mfix (\x -> runIdentityT (f x)))

instance MonadFail m => MonadFail (IdentityT m) where
  fail message = lift (fail message)

instance MonadIO m => MonadIO (IdentityT m) where
  liftIO action = lift (liftIO action)

instance PrimMonad m => PrimMonad (IdentityT m) where
  type PrimState (IdentityT m) = PrimState m
  unsafeIOToPrim action = lift (unsafeIOToPrim action)

instance MonadReader r m => MonadReader r (IdentityT m) where
  ask = lift Class.ask
  local f m = mapIdentityT (Class.local f) m

instance MonadState s m => MonadState s (IdentityT m) where
  get = lift Class.get
  put s = lift (Class.put s)
  state f = lift (Class.state f)

instance MonadWriter w m => MonadWriter w (IdentityT m) where
  tell w = lift (Class.tell w)
  listen m = mapIdentityT Class.listen m
  pass m = mapIdentityT Class.pass m

instance MonadError e m => MonadError e (IdentityT m) where
  throwError e = lift (Class.throwError e)
  catchError m handler = liftCatch Class.catchError m handler

instance MonadCont m => MonadCont (IdentityT m) where
  callCC f = liftCallCC Class.callCC f
