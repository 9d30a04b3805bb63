-- | The class of monads in which a mutable vector can be used, alone, so that a transformer can give its instance.
module Needful.PrimMonad (PrimMonad (..)) where

import Needful.Base

class Monad m => PrimMonad m where
  type PrimState m
  -- | The action must touch nothing but what belongs to the monad's state.
  unsafeIOToPrim :: IO a -> m a

instance PrimMonad IO where
  type PrimState IO = RealWorld
  unsafeIOToPrim action = action

instance PrimMonad (ST s) where
  type PrimState (ST s) = s
  unsafeIOToPrim action = primCoerce action
