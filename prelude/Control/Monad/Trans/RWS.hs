-- | The lazy RWS monad.
{-# LAZY_MONAD Control.Monad.Trans.RWS.Strict #-}
module Control.Monad.Trans.RWS (module Control.Monad.Trans.RWS.Lazy) where

import Control.Monad.Trans.RWS.Lazy
