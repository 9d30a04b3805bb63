-- | Computations with private state, which run only as far as their results are needed.
module Control.Monad.ST.Lazy (ST, RealWorld, runST, fixST, strictToLazyST, lazyToStrictST, stToIO) where

import Control.Monad.Fix
import Control.Monad.ST (RealWorld)
import qualified Control.Monad.ST as Strict
import Needful.Base (ap, primEvaluate, primInterleave, primPerform, suspended)

-- | Evaluating the token that an action gives carries out that action and all before it.
newtype ST s a = ST (Token -> (a, Token))

type role ST nominal representational

data Token = Token

-- | Holds a cell without evaluating it.
data Box a = Box a

-- | Gives a value that is worked out when it is needed, and once under every strategy.
{-# NOINLINE once #-}
once :: (() -> a) -> Box a
once make = Strict.runST (fmap Box (primInterleave (return () >>= \unit -> primEvaluate (make unit))))

instance Functor (ST s) where
  fmap f m = m >>= \x -> return (f x)

instance Applicative (ST s) where
  pure x = ST (\token -> (x, token))
  (<*>) = ap

instance Monad (ST s) where
  ST m >>= f = ST $ \token -> case once (\_ -> m token) of
    Box done -> case f (suspended (fst done)) of ST n -> n (suspended (snd done))

instance MonadFail (ST s) where
  fail message = errorWithoutStackTrace message

instance MonadFix (ST s) where
  mfix = fixST

runST :: (forall s. ST s a) -> a
runST m = case m of ST run -> fst (run Token)

fixST :: (a -> ST s a) -> ST s a
fixST f = ST (\token -> let done = suspended (case f (suspended (fst done)) of ST run -> run token) in done)

{-# NOINLINE strictToLazyST #-}
strictToLazyST :: Strict.ST s a -> ST s a
strictToLazyST m = ST (\ !token -> primPerform (m >>= \x -> return (x, token)))

{-# NOINLINE lazyToStrictST #-}
lazyToStrictST :: ST s a -> Strict.ST s a
lazyToStrictST (ST run) = primEvaluate Token >>= \token -> case run token of (x, Token) -> return x

stToIO :: ST RealWorld a -> IO a
stToIO m = Strict.stToIO (lazyToStrictST m)
