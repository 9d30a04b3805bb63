-- | Runs a property for `needful test`.
module Needful.Harness.Property (run, runWatched, seededArgs) where

import Data.List (intercalate, isInfixOf)
import Needful.Harness.Report
import Needful.QuickCheck.Property
import Needful.QuickCheck.Run
import System.IO
import Test.QuickCheck.Random

seededArgs :: Int -> Args
seededArgs seed = stdArgs {replay = Just (mkQCGen seed, 0), chatty = False}

run :: Testable prop => prop -> IO Json
run p = answering (\seed _ -> check (seededArgs seed) p >>= object . ofResult)

-- | Writes each case to standard error before it is tried, for a property that does not end.
runWatched :: Testable prop => prop -> IO Json
runWatched p = run (remarking [Watcher (\said -> object (describing said (answer "limit" "")) >>= hPutStrLn stderr)] p)

ofResult :: (Result, [Remark]) -> Answer
ofResult (Success {output}, _) = answer "pass" (plain output)
ofResult (Failure {..}, said) = (describing said told) {replayed = seed, isDirect = evaluatesAtOnce said}
  where
    seed :: String
    seed = "Just (read " ++ show (show usedSeed) ++ ", " ++ show usedSize ++ ")"
    told :: Answer
    told = answer (maybe "fail" (const "error") theException) (unwords (words reason) ++ " " ++ testsAndShrinks numTests numShrinks)
ofResult (other, _) = answer "fail" (plain (output other))

-- | A call with the arguments is the whole case, unless more was drawn.
describing :: [Remark] -> Answer -> Answer
describing said told = told
  { counterexample = caseLines said
  , arguments = if null [() | Drawn <- said] then "" : reverse [written | Argument _ written <- said] else []
  }

-- | Whether evaluating the call does the test's work, as when its body is a `Bool` or a comparison.
evaluatesAtOnce :: [Remark] -> Bool
evaluatesAtOnce said = null [() | Drawn <- said] && case said of
  Counterexample text : rest -> any (`isInfixOf` text) [" /= ", " == "] && isBare rest
  _ -> isBare said
  where
    isBare :: [Remark] -> Bool
    isBare (Argument _ _ : _) = True
    isBare rest = null rest

-- | Without the opening stars or pluses.
plain :: String -> String
plain summary = intercalate "\n" (lines (drop 4 summary))
