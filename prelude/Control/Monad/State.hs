-- | The lazy State monad.
{-# LAZY_MONAD Control.Monad.State.Strict #-}
module Control.Monad.State (module Control.Monad.State.Lazy) where

import Control.Monad.State.Lazy
