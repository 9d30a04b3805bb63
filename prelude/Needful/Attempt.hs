-- | Running code under test, which may throw.
module Needful.Attempt (recovering, safeText, typeOfException) where

import Control.Exception
import Data.Typeable

-- | Catches all but what comes from outside, such as Ctrl-C or a timeout.
recovering :: IO a -> (SomeException -> IO a) -> IO a
recovering action handler = action `catch` \e -> case fromException e of
  Just (SomeAsyncException _) -> throwIO e
  Nothing -> handler e

-- | A text that is wholly evaluated, or else what the function says of the exception within it.
safeText :: (SomeException -> String) -> String -> IO String
safeText describe text = evaluate (foldr seq text text) `recovering` (pure . describe)

typeOfException :: SomeException -> String
typeOfException (SomeException e) = show (typeOf e)
