-- | The place of an assertion.
module Needful.CallSite (outermostCall) where

import GHC.Stack

-- | Where a test called the library.
outermostCall :: CallStack -> Maybe SrcLoc
outermostCall stack = foldl' (\_ (_, place) -> Just place) Nothing (getCallStack stack)
