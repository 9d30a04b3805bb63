-- | Running tests with a report in text.
module Test.HUnit.Text
  ( runTestTT, runTestTTAndExit, runTestText, PutText (..), putTextToHandle, putTextToShowS, showPath, showCounts
  ) where

import Data.List (intercalate)
import GHC.Stack
import System.Exit
import System.IO
import Test.HUnit.Base

-- | Takes a line, and whether it is to stay or is only a sign of progress.
data PutText st = PutText (String -> Bool -> st -> IO st) st

-- | Its state is the width of the progress that is on show, or -1 if none is ever shown.
putTextToHandle :: Handle -> Bool -> PutText Int
putTextToHandle handle showsProgress = PutText write (if showsProgress then 0 else -1)
  where
    write :: String -> Bool -> Int -> IO Int
    write line stays width
      | stays = min 0 width <$ hPutStrLn handle (concat ["\r" ++ replicate width ' ' ++ "\r" | width > 0] ++ line)
      | width < 0 = pure width
      | otherwise = length line <$ hPutStr handle ('\r' : line)

putTextToShowS :: PutText ShowS
putTextToShowS = PutText (\line stays before -> pure (if stays then before . showString line . showChar '\n' else before)) id

runTestText :: forall st. PutText st -> Test -> IO (Counts, st)
runTestText (PutText write start) t = do
  (totals, state) <- performTest (\now -> write (showCounts (counts now)) False) (problem "Error") (problem "Failure") start t
  fmap (totals,) (write (showCounts totals) True state)
  where
    problem :: String -> ReportProblem st
    problem kind place why now = write ("### " ++ heading kind (showPath (path now)) ++ "\n" ++ foldMap line place ++ why) True
    heading :: String -> String -> String
    heading kind at = if null at then kind ++ ":" else take 12 (kind ++ " in:   ") ++ at
    line :: SrcLoc -> String
    line place = srcLocFile place ++ ":" ++ show (srcLocStartLine place) ++ "\n"

runTestTT :: Test -> IO Counts
runTestTT t = fmap fst (runTestText (putTextToHandle stderr True) t)

runTestTTAndExit :: Test -> IO ()
runTestTTAndExit t = runTestTT t >>= \totals -> if errors totals + failures totals == 0 then exitSuccess else exitFailure

showCounts :: Counts -> String
showCounts Counts {..} =
  "Cases: " ++ show cases ++ "  Tried: " ++ show tried ++ "  Errors: " ++ show errors ++ "  Failures: " ++ show failures

-- | A label is quoted if it has a colon, or anything that needs an escape.
showPath :: Path -> String
showPath nodes = intercalate ":" (map shown (reverse nodes))
  where
    shown :: Node -> String
    shown (ListItem index) = show index
    shown (Label name) = if ':' `elem` name || length (show name) > length name + 2 then show name else name
