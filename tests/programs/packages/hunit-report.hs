-- HUnit's report, with the line of each failure.
import Control.Exception
import Test.HUnit

suite :: Test
suite = TestList
  [ "a:b" ~: assertEqual "the sum" 3 (1 + 1 :: Int)
  , TestCase (throwIO Overflow)
  , "nested" ~: ["ok" ~: 'x' ~=? 'x', "text" ~: assertString "wrong"]
  , null "full" ~? "not empty"
  ]

main :: IO ()
main = do
  (totals, report) <- runTestText putTextToShowS suite
  -- The file's path depends on where the program is run from.
  mapM_ (putStrLn . reverse . takeWhile (/= '/') . reverse) (lines (report ""))
  print (totals, testCasePaths suite)
  print suite
  runTestText putTextToShowS (TestCase (throwIO Underflow)) >>= putStr . ($ "") . snd
