-- | Trees of tests, and the operators that build them.
module Test.HUnit.Base
  ( Test (..), Testable (..), (~:), (~?), (~=?), (~?=)
  , Assertion, assertFailure, assertEqual, assertBool, assertString, (@?), (@=?), (@?=)
  , Assertable (..), ListAssertable (..), AssertionPredicate, AssertionPredicable (..)
  , Path, Node (..), testCasePaths, testCaseCount, Counts (..), State (..), ReportStart, ReportProblem, performTest
  ) where

import Control.Monad
import GHC.Stack
import Test.HUnit.Lang

infix 1 @?, @=?, @?=, ~?, ~=?, ~?=
infixr 0 ~:

assertBool :: HasCallStack => String -> Bool -> Assertion
assertBool message holds = unless holds (assertFailure message)

assertString :: HasCallStack => String -> Assertion
assertString message = assertBool message (null message)

(@?) :: (HasCallStack, AssertionPredicable t) => t -> String -> Assertion
condition @? message = assertionPredicate condition >>= assertBool message

(@=?), (@?=) :: (HasCallStack, Eq a, Show a) => a -> a -> Assertion
expected @=? actual = assertEqual "" expected actual
actual @?= expected = assertEqual "" expected actual

class Assertable t where
  assert :: t -> Assertion

instance Assertable () where assert = pure
instance Assertable Bool where assert holds = withFrozenCallStack (assertBool "" holds)
instance ListAssertable t => Assertable [t] where assert = listAssert
instance Assertable t => Assertable (IO t) where assert action = action >>= assert

class ListAssertable t where
  listAssert :: [t] -> Assertion

instance ListAssertable Char where listAssert message = withFrozenCallStack (assertString message)

type AssertionPredicate = IO Bool

class AssertionPredicable t where
  assertionPredicate :: t -> AssertionPredicate

instance AssertionPredicable Bool where assertionPredicate = pure
instance AssertionPredicable t => AssertionPredicable (IO t) where assertionPredicate action = action >>= assertionPredicate

data Test = TestCase Assertion | TestList [Test] | TestLabel String Test

instance Show Test where
  show (TestCase _) = "TestCase _"
  show (TestList tests) = "TestList " ++ show tests
  show (TestLabel name inner) = "TestLabel " ++ name ++ " " ++ show inner

class Testable t where
  test :: t -> Test

instance Testable Test where test t = t
instance Assertable t => Testable (IO t) where test action = TestCase (assert action)
instance Testable t => Testable [t] where test ts = TestList (map test ts)

(~:) :: Testable t => String -> t -> Test
name ~: t = TestLabel name (test t)

(~?) :: (HasCallStack, AssertionPredicable t) => t -> String -> Test
condition ~? message = TestCase (condition @? message)

(~=?), (~?=) :: (HasCallStack, Eq a, Show a) => a -> a -> Test
expected ~=? actual = TestCase (expected @=? actual)
actual ~?= expected = TestCase (actual @?= expected)

-- | From a case up to the root.
type Path = [Node]

data Node = ListItem Int | Label String
  deriving (Eq, Show, Read)

data Counts = Counts {cases, tried, errors, failures :: Int}
  deriving (Eq, Show, Read)

data State = State {path :: Path, counts :: Counts}
  deriving (Eq, Show, Read)

type ReportStart us = State -> us -> IO us

type ReportProblem us = Maybe SrcLoc -> String -> State -> us -> IO us

leaves :: Path -> Test -> [(Path, Assertion)]
leaves above (TestCase assertion) = [(above, assertion)]
leaves above (TestLabel name inner) = leaves (Label name : above) inner
leaves above (TestList tests) = concat (zipWith (\index -> leaves (ListItem index : above)) [0 .. length tests - 1] tests)

testCasePaths :: Test -> [Path]
testCasePaths t = map fst (leaves [] t)

testCaseCount :: Test -> Int
testCaseCount t = length (leaves [] t)

performTest :: forall us. ReportStart us -> ReportProblem us -> ReportProblem us -> us -> Test -> IO (Counts, us)
performTest onStart onError onFailure start t = foldM perform (Counts (testCaseCount t) 0 0 0, start) (leaves [] t)
  where
    perform :: (Counts, us) -> (Path, Assertion) -> IO (Counts, us)
    perform (before@(Counts total !done !erred !failed), state) (at, assertion) = do
      started <- onStart (State at before) state
      let told report after = fmap (after,) (report (State at after) started)
      performTestCase assertion >>= \case
        Success -> pure (Counts total (done + 1) erred failed, started)
        Error place why -> told (onError place why) (Counts total (done + 1) (erred + 1) failed)
        Failure place why -> told (onFailure place why) (Counts total (done + 1) erred (failed + 1))
