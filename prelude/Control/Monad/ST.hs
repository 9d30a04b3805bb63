-- | Computations with private state.
module Control.Monad.ST (ST, RealWorld, runST, fixST, stToIO) where

import Needful.Base
import Needful.FixAction

fixST :: (a -> ST s a) -> ST s a
fixST f = fixAction nonTermination f

stToIO :: ST RealWorld a -> IO a
stToIO m = primCoerce m
