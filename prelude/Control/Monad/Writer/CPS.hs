-- | The writer monad that does not leak, with operations that work through other transformers.
module Control.Monad.Writer.CPS
  ( module Control.Monad.Trans.Writer.CPS, module Control.Monad.Trans, module Control.Monad.Writer.Class
  ) where

import Control.Monad.Trans
import Control.Monad.Trans.Writer.CPS hiding (censor, liftCallCC, liftCatch, listen, listens, pass, tell, writer)
import Control.Monad.Writer.Class
