-- | Actions that are given their own result.
module Needful.FixAction (fixAction) where

import Needful.Base

-- | For 'IO' and 'ST'. The exception is thrown if the result is needed before it exists.
fixAction :: Monad m => SomeException -> (a -> m a) -> m a
fixAction tooEarly f = do
  cell <- primRefNew Nothing
  promise <- primInterleave (primRefRead cell >>= maybe (primRaiseAction tooEarly) return)
  result <- f promise
  primRefWrite cell (Just result)
  return result
