-- | What every monad transformer needs in scope to write its instances.
{-# STEPPED #-}
module Needful.Transformer
  ( Alternative (..), MonadPlus (..), MonadFix (..), MonadIO (..), MonadTrans (..), Identity (..), PrimMonad (..)
  , MonadCont, MonadError, MonadReader, MonadState, MonadWriter, CallCC, Catch, Listen, Pass
  ) where

import Control.Applicative (Alternative (..))
import Control.Monad (MonadPlus (..))
import Control.Monad.Cont.Class
import Control.Monad.Error.Class
import Control.Monad.Fix (MonadFix (..))
import Control.Monad.IO.Class
import Control.Monad.Reader.Class
import Control.Monad.State.Class
import Control.Monad.Trans.Class
import Control.Monad.Writer.Class
import Data.Functor.Identity
import Needful.PrimMonad

type CallCC m a b = ((a -> m b) -> m a) -> m a

type Catch e m a = m a -> (e -> m a) -> m a

type Listen w m a = m a -> m (a, w)

type Pass w m a = m (a, w -> w) -> m a
