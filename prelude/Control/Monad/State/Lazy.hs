-- | The lazy state monad, with operations that work through other transformers.
{-# LAZY_MONAD Control.Monad.State.Strict #-}
module Control.Monad.State.Lazy
  ( module Control.Monad.Trans.State.Lazy
  , module Control.Monad
  , module Control.Monad.Fix
  , module Control.Monad.State.Class
  , module Control.Monad.Trans
  ) where

import Control.Monad
import Control.Monad.Fix
import Control.Monad.State.Class
import Control.Monad.Trans
import Control.Monad.Trans.State.Lazy
  ( State, StateT (..), evalState, evalStateT, execState, execStateT, mapState, mapStateT, runState
  , withState, withStateT
  )
