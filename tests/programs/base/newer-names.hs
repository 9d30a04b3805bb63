-- Names that base gained after GHC 9.0.2, so the expected output was written from their meaning and not recorded.
import Control.Applicative (asum)
import Data.Function (applyWhen)
import qualified Data.Functor as F
import Data.List
import Data.List.NonEmpty (NonEmpty (..))
import qualified Data.List.NonEmpty as N
import Data.Ord (clamp)
import Data.Traversable (forAccumM, mapAccumM)
import Data.Tuple

main :: IO ()
main = do
  print (unsnoc "", unsnoc "abc", fmap (take 2 . fst) (unsnoc [1 ..]), fmap (const ()) (unsnoc (1 : undefined)))
  print (map ("ab" !?) [-1, 0, 1, 2], [1 ..] !? 9)
  print (map (compareLength "ab") [-1, 1, 2, 3], compareLength [1 ..] 5, compareLength undefined (-1))
  print (inits1 "ab", tails1 "ab" :: List (NonEmpty Char), take 2 (inits1 [1 ..]))
  print (map (clamp (1, 3)) [0, 2, 4], applyWhen True succ 1, applyWhen False succ 1, asum [Nothing, Just 1])
  print (F.unzip (Just (1, 'a')), MkSolo 1, getSolo (MkSolo 1 >>= pure . succ), MkSolo "a" <> mempty)
  print (mapAccumM (\s x -> Just (s + x, s)) 0 [1, 2, 3], forAccumM 0 (Just 1) (\s x -> [(s, x), (x, s)]))
  let xs = 2 :| [1]
  print (N.append xs xs, N.appendList xs [3], N.prependList [3] xs, N.sortOn id xs, N.compareLength xs 2)
  print (N.inits1 xs, N.tails1 xs, N.permutations "ab", N.permutations1 xs)
