-- | Computations that are given their own result.
module Control.Monad.Fix (MonadFix (..), fix) where

import Data.Function (fix)
import Needful.Base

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

instance MonadFix IO where
  mfix f = fixAction "cyclic evaluation in fixIO" f

instance MonadFix (ST s) where
  mfix f = fixAction "<<loop>>" f

-- | For IO and ST. The result is read from a cell when it is needed; before the action has ended that is an error.
fixAction :: Monad m => String -> (a -> m a) -> m a
fixAction complaint f = do
  cell <- primRefNew Nothing
  later <- primInterleave (primRefRead cell >>= \case Just x -> return x; Nothing -> errorWithoutStackTrace complaint)
  x <- f (suspended later)
  primRefWrite cell (Just x)
  return x
