-- | Lists or runs the items of a `Spec` for `needful test`.
module Needful.Harness.Hspec (run) where

import Data.List (intercalate)
import Data.Maybe (fromMaybe)
import Needful.Harness.Property (seededArgs)
import Needful.Harness.Report
import Needful.Hspec.Example
import Needful.Hspec.Spec

-- | Given -1, lists the items: for each, what `--match` takes and then its names. Otherwise runs that item.
run :: Spec -> IO Json
run spec = answering $ \seed wanted -> fmap (items . focused) (forest spec) >>= \listed -> if wanted < 0
  then fmap (\rows -> "[" ++ intercalate "," rows ++ "]") (mapM (\(names, _) -> texts (slashed names : names)) listed)
  else perform (seededArgs seed) (snd (listed !! wanted)) >>= object . \case
    Succeeded _ -> answer "pass" ""
    Pending why -> answer "pending" (fromMaybe "" why)
    Unmet isError _ why shown -> (answer (if isError then "error" else "fail") why) {counterexample = shown}
