-- | The monads in which a mutable vector can be used: IO, ST, and transformers over them.
module Control.Monad.Primitive
  ( PrimMonad (PrimState), RealWorld, stToPrim, ioToPrim, unsafeIOToPrim, unsafeSTToPrim
  ) where

import Needful.Base
import Needful.PrimMonad

stToPrim :: PrimMonad m => ST (PrimState m) a -> m a
stToPrim action = unsafeSTToPrim action

ioToPrim :: (PrimMonad m, PrimState m ~ RealWorld) => IO a -> m a
ioToPrim action = unsafeIOToPrim action

unsafeSTToPrim :: PrimMonad m => ST s a -> m a
unsafeSTToPrim action = unsafeIOToPrim (primCoerce action)
