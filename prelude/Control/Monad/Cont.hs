-- | The continuation monad, with operations that work through other transformers.
module Control.Monad.Cont
  ( module Control.Monad.Trans.Cont
  , module Control.Monad
  , module Control.Monad.Cont.Class
  , module Control.Monad.Trans
  ) where

import Control.Monad
import Control.Monad.Cont.Class
import Control.Monad.Trans
import Control.Monad.Trans.Cont
  ( Cont, ContT (..), cont, evalCont, evalContT, mapCont, mapContT, runCont, withCont, withContT
  )
