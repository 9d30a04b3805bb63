-- | How `needful test` and the tests that it runs speak to each other. An order comes as the program's arguments, and
-- the answer is the action's result, so that nothing which a test prints can pass for one.
module Needful.Harness.Report (Json (..), Answer (..), answer, object, texts, answering) where

import Data.List (intercalate)
import Needful.Attempt
import Needful.Base
import Needful.Random.SplitMix
import Numeric (showHex)
import System.Environment

newtype Json = Json String

instance Show Json where
  show (Json text) = text

-- | The fields of `Answer` in src/workspace/testing/harness.rs.
data Answer = Answer {outcome, message :: String, counterexample, arguments :: [String], replayed :: String, isDirect :: Bool}

answer :: String -> String -> Answer
answer outcome message = Answer outcome message [] [] "" False

object :: Answer -> IO String
object Answer {..} = do
  values <- sequence [text outcome, text message, texts counterexample, texts arguments, text replayed, pure (if isDirect then "true" else "false")]
  let keys = ["outcome", "message", "counterexample", "arguments", "replay", "is_direct"]
  pure ("{" ++ intercalate "," (zipWith (\key value -> show key ++ ":" ++ value) keys values) ++ "}")

texts :: [String] -> IO String
texts parts = fmap (\quoted -> "[" ++ intercalate "," quoted ++ "]") (mapM text parts)

-- | The text may be endless, or may throw.
text :: String -> IO String
text raw = fmap (\safe -> "\"" ++ concatMap escaped safe ++ "\"") $ safeText (const "(showing this throws an exception)") $
  case splitAt 4000 raw of (start, rest) -> start ++ ['…' | not (null rest)]

escaped :: Char -> String
escaped c
  | c >= '\xd800' && c <= '\xdfff' = "\xfffd"
  | c < ' ' || c == '"' || c == '\\' = let digits = showHex (fromEnum c) "" in "\\u00" ++ ['0' | length digits < 2] ++ digits
  | otherwise = [c]

-- | Seeds every generator, and passes on the seed and the number that says what is wanted.
answering :: (Int -> Int -> IO String) -> IO Json
answering respond = do
  [seed, wanted] <- fmap (map read) getArgs
  primRefWrite theSource (seeded seed)
  fmap Json (withArgs [] (respond seed wanted))
