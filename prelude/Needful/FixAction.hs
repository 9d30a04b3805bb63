-- | Actions that are given their own result.
module Needful.FixAction (fixIO, fixST) where

import Needful.Base

data FixIOException = FixIOException

instance Show FixIOException where
  show _ = "cyclic evaluation in fixIO"

instance Exception FixIOException

fixIO :: (a -> IO a) -> IO a
fixIO f = fixAction (toException FixIOException) f

fixST :: (a -> ST s a) -> ST s a
fixST f = fixAction nonTermination f

-- | The exception is thrown if the result is needed before it exists.
fixAction :: Monad m => SomeException -> (a -> m a) -> m a
fixAction tooEarly f = do
  cell <- primRefNew Nothing
  promise <- primInterleave (primRefRead cell >>= maybe (primRaiseAction tooEarly) return)
  result <- f (suspended promise)
  primRefWrite cell (Just result)
  return result
