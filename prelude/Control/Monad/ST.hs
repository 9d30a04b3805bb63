-- | Computations with private state.
module Control.Monad.ST (ST, RealWorld, runST, fixST, stToIO) where

import Needful.Base
import Needful.FixAction

stToIO :: ST RealWorld a -> IO a
stToIO m = primCoerce m
