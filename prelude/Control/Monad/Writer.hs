-- | The lazy Writer monad.
{-# LAZY_MONAD Control.Monad.Writer.Strict #-}
module Control.Monad.Writer (module Control.Monad.Writer.Lazy) where

import Control.Monad.Writer.Lazy
