-- | The lazy RWS monad.
{-# LAZY_MONAD Control.Monad.RWS.Strict #-}
module Control.Monad.RWS (module Control.Monad.RWS.Lazy) where

import Control.Monad.RWS.Lazy
