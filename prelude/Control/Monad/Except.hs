-- | The error monad, with operations that work through other transformers.
{-# STEPPED #-}
{-# PLUMBING #-}
module Control.Monad.Except
  ( modifyError
  , module Control.Monad.Trans.Except
  , module Control.Monad
  , module Control.Monad.Error.Class
  , module Control.Monad.Fix
  , module Control.Monad.Trans
  ) where

import Control.Monad
import Control.Monad.Error.Class
import Control.Monad.Fix
import Control.Monad.Trans
import Control.Monad.Trans.Except
  ( Except, ExceptT (..), mapExcept, mapExceptT, runExcept, runExceptT, withExcept, withExceptT
  )

modifyError :: MonadError e' m => (e -> e') -> ExceptT e m a -> m a
modifyError f m = runExceptT m >>= either (throwError . f) return
