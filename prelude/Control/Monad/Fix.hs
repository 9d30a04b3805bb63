-- | Computations that are given their own result.
{-# STEPPED #-}
{-# PLUMBING #-}
module Control.Monad.Fix (MonadFix (..), fix) where

import Data.Function (fix)
import Needful.Base (NonEmpty (..), ST, suspended, toList)
import Needful.FixAction

class Monad m => MonadFix m where
  mfix :: (a -> m a) -> m a

instance MonadFix Maybe where
  mfix f = fix (\m -> f (suspended (maybe (errorWithoutStackTrace "mfix Maybe: Nothing") id m)))

instance MonadFix (Either e) where
  mfix f = fix (\m -> f (suspended (either (\_ -> errorWithoutStackTrace "mfix Either: Left") id m)))

instance MonadFix [] where
  mfix f = case fix (\xs -> f (suspended (head xs))) of
    [] -> []
    x:_ -> x : mfix (\y -> tail (f (suspended y)))

instance MonadFix NonEmpty where
  mfix f = let x:xs = mfix (\y -> toList (f (suspended y))) in x :| xs

instance MonadFix ((->) r) where
  mfix f r = fix (\x -> f (suspended x) r)

instance Monoid a => MonadFix ((,) a) where
  mfix f = fix (\pair -> f (suspended (snd pair)))

instance MonadFix IO where
  mfix = fixIO

instance MonadFix (ST s) where
  mfix = fixST
