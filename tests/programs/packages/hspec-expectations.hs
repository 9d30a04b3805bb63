-- What each of hspec's expectations says when it is not met.
import Control.Exception
import Test.HUnit.Lang
import Test.Hspec

main :: IO ()
main = mapM_ (\expectation -> performTestCase expectation >>= putStrLn . said)
  [ [1, 2] `shouldBe` [1, 3 :: Int], 'a' `shouldNotBe` 'a', "ab" `shouldSatisfy` null, "" `shouldNotSatisfy` null
  , pure 'a' `shouldReturn` 'b', pure 'a' `shouldNotReturn` 'b', "ab" `shouldStartWith` "b", "ab" `shouldEndWith` "a"
  , "abc" `shouldContain` "ac", "abc" `shouldNotContain` "bc", "aab" `shouldMatchList` "bca", "ab" `shouldMatchList` "ba"
  , evaluate 'a' `shouldThrow` anyException, throwIO Overflow `shouldThrow` (== Underflow)
  , throwIO Overflow `shouldThrow` anyErrorCall, evaluate (errorWithoutStackTrace "x") `shouldThrow` errorCall "x"
  , expectationFailure "no"
  ]
  where
    said Success = "met"
    said (Failure place why) = maybe "nowhere" (const "placed") place ++ ": " ++ why
    said (Error _ why) = "threw: " ++ why
