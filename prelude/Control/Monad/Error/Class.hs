-- | The class of monads that can throw and catch an error.
{-# STEPPED #-}
{-# PLUMBING #-}
module Control.Monad.Error.Class (MonadError (..), liftEither, tryError, withError, handleError, mapError) where

import Needful.Base (catch)

class Monad m => MonadError e m | m -> e where
  throwError :: e -> m a
  catchError :: m a -> (e -> m a) -> m a

liftEither :: MonadError e m => Either e a -> m a
liftEither (Left e) = throwError e
liftEither (Right x) = return x

tryError :: MonadError e m => m a -> m (Either e a)
tryError m = catchError (fmap Right m) (return . Left)

withError :: MonadError e m => (e -> e) -> m a -> m a
withError f m = catchError m (throwError . f)

handleError :: MonadError e m => (e -> m a) -> m a -> m a
handleError handler m = catchError m handler

mapError :: (MonadError e m, MonadError e' n) => (m (Either e a) -> n (Either e' b)) -> m a -> n b
mapError f m = f (tryError m) >>= liftEither

instance MonadError e (Either e) where
  throwError e = Left e
  catchError (Left e) handler = handler e
  catchError (Right x) _ = Right x

instance MonadError () Maybe where
  throwError () = Nothing
  catchError Nothing handler = handler ()
  catchError (Just x) _ = Just x

instance MonadError IOError IO where
  throwError e = ioError e
  catchError m handler = catch m handler
