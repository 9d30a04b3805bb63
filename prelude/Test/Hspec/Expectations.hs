-- | Assertions that read as sentences.
module Test.Hspec.Expectations
  ( Expectation, expectationFailure, shouldBe, shouldNotBe, shouldSatisfy, shouldNotSatisfy, shouldReturn, shouldNotReturn
  , shouldStartWith, shouldEndWith, shouldContain, shouldNotContain, shouldMatchList
  , Selector, shouldThrow, anyException, anyErrorCall, anyIOException, anyArithException, errorCall, HasCallStack
  ) where

import Control.Exception
import Data.List
import Data.Typeable
import GHC.Stack
import Test.HUnit.Base

infix 1 `shouldBe`, `shouldNotBe`, `shouldSatisfy`, `shouldNotSatisfy`, `shouldReturn`, `shouldNotReturn`
infix 1 `shouldStartWith`, `shouldEndWith`, `shouldContain`, `shouldNotContain`, `shouldMatchList`, `shouldThrow`

type Expectation = Assertion

expectationFailure :: HasCallStack => String -> Expectation
expectationFailure message = assertFailure message

shouldBe, shouldNotBe :: (HasCallStack, Show a, Eq a) => a -> a -> Expectation
shouldBe actual expected = assertEqual "" expected actual
shouldNotBe actual unwanted = assertBool ("not expected: " ++ show actual) (actual /= unwanted)

shouldSatisfy, shouldNotSatisfy :: (HasCallStack, Show a) => a -> (a -> Bool) -> Expectation
shouldSatisfy x p = assertBool ("predicate failed on: " ++ show x) (p x)
shouldNotSatisfy x p = assertBool ("predicate succeeded on: " ++ show x) (not (p x))

shouldReturn, shouldNotReturn :: (HasCallStack, Show a, Eq a) => IO a -> a -> Expectation
shouldReturn action expected = action >>= \actual -> shouldBe actual expected
shouldNotReturn action unwanted = action >>= \actual -> shouldNotBe actual unwanted

shouldStartWith, shouldEndWith, shouldContain, shouldNotContain, shouldMatchList
  :: (HasCallStack, Show a, Eq a) => [a] -> [a] -> Expectation
shouldStartWith xs part = assertBool (show xs ++ " does not start with " ++ show part) (part `isPrefixOf` xs)
shouldEndWith xs part = assertBool (show xs ++ " does not end with " ++ show part) (part `isSuffixOf` xs)
shouldContain xs part = assertBool (show xs ++ " does not contain " ++ show part) (part `isInfixOf` xs)
shouldNotContain xs part = assertBool (show xs ++ " does contain " ++ show part) (not (part `isInfixOf` xs))
shouldMatchList actual expected =
  let differences = [("the missing elements are: ", expected \\ actual), ("the extra elements are:   ", actual \\ expected)]
      found = filter (not . null . snd) differences
      rows = [("expected list contains:   ", expected), ("actual list contains:     ", actual)] ++ found
      row (heading, xs) = "  " ++ heading ++ "[" ++ intercalate ", " (map show xs) ++ "]"
   in assertBool (unlines ("Actual list is not a permutation of expected list!" : map row rows)) (null found)

type Selector a = a -> Bool

shouldThrow :: forall e a. (HasCallStack, Exception e) => IO a -> Selector e -> Expectation
shouldThrow action isWanted = try action >>= \case
  Right _ -> assertFailure ("did not get expected exception: " ++ kind)
  Left e -> assertBool ("predicate failed on expected exception: " ++ kind ++ " (" ++ show e ++ ")") (isWanted e)
  where
    kind :: String
    kind = show (typeRep (Proxy :: Proxy e))

anyException :: Selector SomeException
anyException _ = True

anyErrorCall :: Selector ErrorCall
anyErrorCall _ = True

anyIOException :: Selector IOException
anyIOException _ = True

anyArithException :: Selector ArithException
anyArithException _ = True

errorCall :: String -> Selector ErrorCall
errorCall message e = e == ErrorCall message
