-- | The reader monad, with operations that work through other transformers.
module Control.Monad.Reader
  ( module Control.Monad.Trans.Reader
  , module Control.Monad
  , module Control.Monad.Fix
  , module Control.Monad.Reader.Class
  , module Control.Monad.Trans
  ) where

import Control.Monad
import Control.Monad.Fix
import Control.Monad.Reader.Class
import Control.Monad.Trans
import Control.Monad.Trans.Reader
  ( Reader, ReaderT (..), mapReader, mapReaderT, runReader, withReader, withReaderT
  )
