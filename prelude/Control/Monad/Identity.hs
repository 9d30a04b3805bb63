-- | The identity monad and its transformer.
module Control.Monad.Identity
  ( module Control.Monad
  , module Control.Monad.Fix
  , module Control.Monad.Trans.Identity
  , module Data.Functor.Identity
  ) where

import Control.Monad
import Control.Monad.Fix
import Control.Monad.Trans.Identity
import Data.Functor.Identity
