-- | Assertions, which fail by throwing.
module Test.HUnit.Lang
  ( Assertion, assertFailure, assertEqual, HUnitFailure (..), FailureReason (..), formatFailureReason
  , Result (..), performTestCase
  ) where

import Control.DeepSeq
import Control.Exception
import GHC.Stack
import Needful.Attempt
import Needful.CallSite

type Assertion = IO ()

data HUnitFailure = HUnitFailure (Maybe SrcLoc) FailureReason
  deriving (Eq, Show)

instance Exception HUnitFailure

data FailureReason = Reason String | ExpectedButGot (Maybe String) String String
  deriving (Eq, Show)

assertFailure :: HasCallStack => String -> IO a
assertFailure message = evaluate (rnf message) >> throwIO (HUnitFailure (outermostCall callStack) (Reason message))

assertEqual :: (HasCallStack, Eq a, Show a) => String -> a -> a -> Assertion
assertEqual preface expected actual
  | actual == expected = pure ()
  | otherwise = do
      (wanted, got) <- evaluate (force (show expected, show actual))
      throwIO (HUnitFailure (outermostCall callStack) (ExpectedButGot (if null preface then Nothing else Just preface) wanted got))

formatFailureReason :: FailureReason -> String
formatFailureReason (Reason message) = message
formatFailureReason (ExpectedButGot preface wanted got) =
  foldMap (++ "\n") preface ++ "expected: " ++ wanted ++ "\n but got: " ++ got

data Result = Success | Failure (Maybe SrcLoc) String | Error (Maybe SrcLoc) String
  deriving (Eq, Show)

performTestCase :: Assertion -> IO Result
performTestCase assertion = (Success <$ assertion) `recovering` \e -> pure $ case fromException e of
  Just (HUnitFailure place why) -> Failure place (formatFailureReason why)
  Nothing -> Error Nothing (show e)
