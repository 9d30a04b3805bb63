-- | Testing a property until it fails or has passed enough, shrinking the failure, and the words for both.
module Needful.QuickCheck.Run
  ( Args (..), stdArgs, Result (..), isSuccess, check, testsAndShrinks, counted
  ) where

import Control.Exception
import Control.Monad
import Data.Bits (popCount)
import Data.IORef
import Data.Map (Map)
import Data.Maybe (fromMaybe, isNothing, listToMaybe)
import qualified Data.Set as Set
import Needful.Attempt
import Needful.QuickCheck.Property
import Needful.QuickCheck.Statistics
import Test.QuickCheck.Random

data Args = Args
  {replay :: Maybe (QCGen, Int), maxSuccess :: Int, maxDiscardRatio :: Int, maxSize :: Int, chatty :: Bool, maxShrinks :: Int}
  deriving (Show, Read)

stdArgs :: Args
stdArgs = Args {replay = Nothing, maxSuccess = 100, maxDiscardRatio = 10, maxSize = 100, chatty = True, maxShrinks = maxBound}

data Result
  = Success
      { numTests, numDiscarded :: Int, labels :: Map [String] Int, classes :: Map String Int
      , tables :: Map String (Map String Int), output :: String }
  | GaveUp
      { numTests, numDiscarded :: Int, labels :: Map [String] Int, classes :: Map String Int
      , tables :: Map String (Map String Int), output :: String }
  | Failure
      { numTests, numDiscarded, numShrinks, numShrinkTries, numShrinkFinal :: Int, usedSeed :: QCGen, usedSize :: Int
      , reason :: String, theException :: Maybe SomeException, output :: String
      , failingTestCase, failingLabels :: [String], failingClasses :: Set.Set String }
  | NoExpectedFailure
      { numTests, numDiscarded :: Int, labels :: Map [String] Int, classes :: Map String Int
      , tables :: Map String (Map String Int), output :: String }
  deriving (Show)

isSuccess :: Result -> Bool
isSuccess Success {} = True
isSuccess _ = False

-- | What a run has to hand. Its printer keeps what it is given, for the result.
data Run = Run {options :: Args, tryCase :: QCGen -> Int -> IO Trial, say :: [String] -> IO (), saidSoFar :: IO String}

-- | The remarks of the latest test that passed say how many are wanted, and what is expected.
data Progress = Progress {statistics :: !Statistics, discarded, lately :: !Int, latest :: [Remark], source :: !QCGen}

-- | Also gives the remarks of the smallest case that failed.
check :: Testable prop => Args -> prop -> IO (Result, [Remark])
check args p = do
  seed <- maybe newQCGen (pure . fst) (replay args)
  kept <- newIORef []
  let keep texts = modifyIORef kept (unlines texts :) >> when (chatty args) (putStr (unlines texts))
      run = Run args (\g size -> judge p g size []) keep (fmap (concat . reverse) (readIORef kept))
  continue run (Progress noStatistics 0 0 [] seed)

-- | Where combinators disagree, the outermost decides.
outermost :: [a] -> Maybe a
outermost settings = listToMaybe (reverse settings)

confidenceOf :: Progress -> Maybe Confidence
confidenceOf progress = outermost [confidence | ChecksCoverage confidence <- latest progress]

continue :: Run -> Progress -> IO (Result, [Remark])
continue run progress
  | count >= wanted && isNothing (confidenceOf progress) = finish run progress
  | discarded progress >= maxDiscardRatio (options run) * max count wanted = giveUp run progress
  | otherwise = tryNext run progress
  where
    count, wanted :: Int
    count = passed (statistics progress)
    wanted = fromMaybe (maxSuccess (options run)) (outermost [n | WantsTests n <- latest progress])

tryNext :: Run -> Progress -> IO (Result, [Remark])
tryNext run progress@Progress {statistics = stats, ..}
  | coverage == Just False =
      let shown = paragraphs [labelLines stats, tableLines (confidenceOf progress) stats]
          said = reverse (map Counterexample shown) ++ [ExpectsFailure | ExpectsFailure <- latest]
       in fails run progress size (Trial (Failed "Insufficient coverage" Nothing) said [])
  | otherwise = observed run (tryCase run (left source) size) >>= \trial ->
      let repeats = outermost [again | Repeats again <- remarks trial] == Just True && isNothing coverage
       in case verdict trial of
            Failed _ _ -> fails run progress size trial
            Passed -> (if repeats then continue else finish) run $
              Progress (record (remarks trial) stats) discarded 0 (remarks trial) (right source)
            Discarded -> (if repeats then continue else giveUp) run $
              Progress stats (discarded + 1) (lately + 1) latest (right source)
  where
    size :: Int
    size = sizeFor (options run) (passed stats) lately
    -- It is judged at the 100th test, the 200th, the 400th and so on.
    coverage :: Maybe Bool
    coverage = confidenceOf progress >>= \confidence -> case (passed stats + 1) `quotRem` 100 of
      (hundreds, 0) | popCount hundreds == 1 -> coverageVerdict confidence stats
      _ -> Nothing

-- | Sizes go up in rounds, and a last round that is short takes longer strides. Discards nudge them up.
sizeFor :: Args -> Int -> Int -> Int
sizeFor Args {..} count lately
  | Just (_, size) <- replay, count == 0, lately == 0 = size
  | maxSize <= 0 = 0
  | otherwise =
      let !lastRound = maxSuccess `rem` maxSize
          !isInLastRound = count >= maxSuccess - lastRound && count < maxSuccess
          !step = count `rem` maxSize
       in min maxSize ((if isInLastRound then step * maxSize `quot` lastRound else step) + lately `quot` 10)

-- | Runs a test, and then what its remarks ask for after each.
observed :: Run -> IO Trial -> IO Trial
observed run test = test >>= \trial -> trial <$ mapM_ (after trial) (reverse (remarks trial))
  where
    after :: Trial -> Remark -> IO ()
    after trial remark = case (remark, verdict trial) of
      (WhenFailed action, Failed _ _) -> callBack run action
      (Verbose _, Failed _ _) -> tell "Failed:" trial
      (Verbose True, Passed) -> tell "Passed:" trial
      (Verbose True, Discarded) -> tell "Skipped (precondition false):" trial
      _ -> pure ()
    tell :: String -> Trial -> IO ()
    tell heading trial = shownCase (remarks trial) >>= \shown -> say run (heading : shown ++ [""])

callBack :: Run -> IO () -> IO ()
callBack run action = action `recovering` \e -> say run ["*** Exception running callback: ", show e]

shownCase :: [Remark] -> IO [String]
shownCase said = mapM (safeText (describeException "Exception thrown while showing test case")) (caseLines said)

finish, giveUp :: Run -> Progress -> IO (Result, [Remark])
finish run progress
  | null [() | ExpectsFailure <- latest progress] = summarise Success "+++ OK, passed " "" run progress
  | otherwise = summarise NoExpectedFailure "*** Failed! Passed " " (expected failure)" run progress
giveUp run progress = summarise GaveUp "*** Gave up! Passed only " " tests" run progress

type Summary = Int -> Int -> Map [String] Int -> Map String Int -> Map String (Map String Int) -> String -> Result

summarise :: Summary -> String -> String -> Run -> Progress -> IO (Result, [Remark])
summarise result before after run progress@Progress {statistics = stats@Statistics {..}, ..} = do
  let heading = before ++ counted passed "test" ++ concat ["; " ++ show discarded ++ " discarded" | discarded > 0] ++ after
      opening = case labelLines stats of
        [] -> [heading ++ "."]
        [only] -> [heading ++ " (" ++ dropWhile (== ' ') only ++ ")."]
        several -> (heading ++ ":") : several
  say run (paragraphs [opening, tableLines (confidenceOf progress) stats])
  text <- saidSoFar run
  pure (result passed discarded labelCounts classCounts tableCounts text, [])

fails :: Run -> Progress -> Int -> Trial -> IO (Result, [Remark])
fails run Progress {statistics = Statistics {..}, ..} size first = do
  (Trial (Failed unsafeReason thrown) said _, shrinks, misses, lastMisses) <- minimise run 0 0 first
  why <- safeText (const "Exception thrown while showing an exception") unsafeReason
  let isExpected = not (null [() | ExpectsFailure <- said])
      heading = if isExpected then "+++ OK, failed as expected. " else "*** Failed! "
      ending = testsAndShrinks (passed + 1) shrinks ++ ":"
  say run (if '\n' `elem` why then (heading ++ ending) : lines why else [heading ++ why ++ " " ++ ending])
  forM_ (reverse said) $ \remark -> case remark of
    WhenFinallyFailed action -> callBack run action
    Gap -> say run [""]
    _ -> shownCase [remark] >>= say run
  shown <- shownCase said
  text <- saidSoFar run
  pure $ (,said) $ if isExpected
    then Success (passed + 1) discarded labelCounts classCounts tableCounts text
    else Failure (passed + 1) discarded shrinks misses lastMisses source size why thrown text shown
      (reverse [name | Label name <- said]) (Set.fromList [name | Class name <- said])

-- | Moves to the first smaller case that fails too, until none does. It counts the moves, the misses before the last
-- move, and those after it.
minimise :: Run -> Int -> Int -> Trial -> IO (Trial, Int, Int, Int)
minimise run !shrinks !misses best = search 0 (smallerTrials best)
  where
    search :: Int -> [IO Trial] -> IO (Trial, Int, Int, Int)
    search !tried candidates
      | shrinks + misses + tried >= maxShrinks (options run) = pure (best, shrinks, misses, tried)
      | otherwise = fmap Right (evaluate candidates) `recovering` (pure . Left) >>= \case
          Left e ->
            let why = describeException "Exception while generating shrink-list" e
             in pure (best {verdict = Failed why (Just e)}, shrinks, misses, tried)
          Right [] -> pure (best, shrinks, misses, tried)
          Right (candidate : others) -> observed run candidate >>= \trial -> case verdict trial of
            Failed _ _ -> minimise run (shrinks + 1) (misses + tried) trial
            _ -> search (tried + 1) others

testsAndShrinks :: Int -> Int -> String
testsAndShrinks tests shrinks = "(after " ++ counted tests "test" ++ concat [" and " ++ counted shrinks "shrink" | shrinks > 0] ++ ")"

counted :: Int -> String -> String
counted n noun = show n ++ " " ++ noun ++ ['s' | n /= 1]
