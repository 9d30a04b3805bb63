-- Data.Fixed, the Functor modules, Bifoldable, MonadZip, GetOpt, Map.Merge and System.Mem.
import Control.Monad.Zip
import Data.Bifoldable
import Data.Bitraversable
import Data.Fixed
import Data.Functor.Classes
import Data.Functor.Compose
import Data.Functor.Contravariant
import Data.Functor.Product
import Data.Functor.Sum
import Data.List.NonEmpty (NonEmpty (..))
import qualified Data.Map as Map
import qualified Data.Map.Merge.Lazy as Lazy
import qualified Data.Map.Merge.Strict as Strict
import Data.Version
import Digest
import GHC.Exts (groupWith, sortWith, the)
import Sampling
import System.Console.GetOpt
import System.Mem

data Eighths
instance HasResolution Eighths where resolution _ = 8

options :: [OptDescr String]
options =
  [ Option "v" ["verbose"] (NoArg "v") "say more\nand more", Option "V?" ["version"] (NoArg "V") "which"
  , Option "o" ["out"] (OptArg show "FILE") "where to", Option "n" ["name", "nick"] (ReqArg id "WHO") ""
  ]

main :: IO ()
main = do
  let numbers = [-2.5, -0.07, 0.01, 1, 3.14159] :: [Centi]
  digest "fixed" [(x * y, x / y, mod' x y, div' x y :: Int, Just x, showFixed True x, properFraction x :: (Int, Centi), round x :: Int) | x <- numbers, y <- numbers]
  print ([0.1, 0.3 .. 1] :: [Deci], 7.9 :: Uni, [0.125, -0.375] :: [Fixed Eighths], map read ["1.239", "-1.239", "(7)"] :: [Centi])
  print (Pair [1] (Just 2) >>= \x -> Pair [x, x] (Just (-x)), [InL (Just 'a'), InR "b"], read "InR [1]" :: Sum Maybe [] Int)
  print (liftEq (\x y -> show x == y) [1] ["1"], compare1 (Just 1) Nothing, showsPrec1 11 (Compose [Just (-1)]) "", showsPrec2 0 (1, "a") "")
  print (readsPrec1 0 "1 :| [2]" :: [(NonEmpty Int, String)], readsPrec1 0 "(Right 1) x" :: [(Either () Int, String)])
  print (getPredicate (contramap length (Predicate even) <> Predicate (not . null)) "ab", getComparison (negate >$< defaultComparison) 1 2)
  print (biList (1, 2), bifoldr' (:) (:) [] (1, 2), bisum (Left 3), bimapAccumR (\s x -> (s + x, s)) (\s x -> (s * x, s)) 1 (2, 3))
  bitraverse print putStrLn (1, "two") >>= print
  print (mzip "ab" [1 ..], munzip (Just (1, 'a')), mzipWith (+) (1 :| [2]) (3 :| []))
  print (groupWith even [1 .. 6], sortWith negate [1, 3, 2], the "aa", showVersion (makeVersion [1, 2]))
  putStr (usageInfo "usage" options)
  let arguments = words "-v -vn -ox -x -- - a --ver --verb=1 --out --out=f --n --what=1"
  digest "getOpt" [getOpt order options [a, b] | order <- [RequireOrder, Permute, ReturnInOrder id], a <- arguments, b <- ["-v", "b", "--name"]]
  let maps = [Map.fromList [(k `mod` 12, k `mod` 5) | k <- take n (randoms n)] | n <- [0, 1, 4, 9]]
      noting = Lazy.traverseMissing (\k x -> ([k], x))
  digest "merge" [Lazy.mergeA noting (Lazy.traverseMaybeMissing (\k x -> ([k], if odd x then Just x else Nothing))) (Lazy.zipWithAMatched (\k x y -> ([k], x + y))) m n | m <- maps, n <- maps]
  probe "lazy" (length (Lazy.merge (Lazy.mapMissing (\_ _ -> u)) Lazy.dropMissing (Lazy.zipWithMatched (\_ _ _ -> u)) (maps !! 2) (maps !! 3)))
  probe "strict" (length (Strict.merge Strict.dropMissing Strict.dropMissing (Strict.zipWithMatched (\_ _ _ -> u)) (maps !! 3) (maps !! 3)))
  performGC >> performGC
