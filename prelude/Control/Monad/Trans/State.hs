-- | The lazy State monad.
{-# LAZY_MONAD Control.Monad.Trans.State.Strict #-}
module Control.Monad.Trans.State (module Control.Monad.Trans.State.Lazy) where

import Control.Monad.Trans.State.Lazy
