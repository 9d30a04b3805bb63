-- | Lists or runs the cases of a `Test` for `needful test`.
module Needful.Harness.HUnit (run) where

import Data.List (intercalate)
import Needful.Harness.Report
import Test.HUnit.Base
import Test.HUnit.Lang

-- | Given -1, lists the cases: for each, a pattern that finds it and then its names. Otherwise runs that case.
run :: Test -> IO Json
run suite = answering $ \_ wanted -> if wanted < 0
  then fmap (\rows -> "[" ++ intercalate "," rows ++ "]") (mapM (texts . fst) (leaves suite))
  else performTestCase (snd (leaves suite !! wanted)) >>= object . \case
    Success -> answer "pass" ""
    Failure _ why -> answer "fail" why
    Error _ why -> answer "error" why

-- | A case is named by its labels, and by its place in a list only where it has no label of its own.
leaves :: Test -> [([String], Assertion)]
leaves (TestCase assertion) = [(["TestCase it"], assertion)]
leaves (TestLabel name inner) = [(("TestLabel _ (" ++ shape ++ ")") : name : names, it) | (shape : names, it) <- leaves inner]
leaves (TestList tests) =
  [ (("TestList (" ++ concat (replicate index "_ : ") ++ shape ++ " : _)") : [show (index + 1) | isBare inner] ++ names, it)
  | (index, inner) <- zip [0 ..] tests
  , (shape : names, it) <- leaves inner
  ]

isBare :: Test -> Bool
isBare (TestLabel _ _) = False
isBare _ = True
