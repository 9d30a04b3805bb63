-- What Control.DeepSeq evaluates.
import Control.DeepSeq
import Control.Exception (ErrorCall (..), evaluate, handle)
import Data.Array
import qualified Data.IntMap as IntMap
import qualified Data.Map as Map
import Data.Monoid
import Data.Ratio
import qualified Data.Sequence as Seq
import qualified Data.Set as Set
import Data.Tree

u :: Int
u = error "evaluated"

data Half = Half Int Int

instance NFData Half where
  rnf (Half x _) = rnf x

-- Prints a value, or the first line of the error that it raises.
probe :: Show r => String -> r -> IO ()
probe name r = handle (\(ErrorCall message) -> say message) (evaluate (length (show r)) >> say (show r))
  where say text = putStrLn (name ++ ": " ++ takeWhile (/= '\n') text)

main :: IO ()
main = do
  probe "total" $ force ([1 :: Int], Just 'x', Left 2.5 :: Either Double (), 1 % 2 :: Rational, Sum True)
  probe "list" $ [1, u] `deepseq` ()
  probe "tuple" $ rnf ('a', 'b', Just u)
  probe "Map" $ rnf (Map.singleton 'k' u)
  probe "IntMap" $ rnf (IntMap.singleton 1 u)
  probe "Set" $ rnf (Set.singleton [u])
  probe "Seq" $ rnf (Seq.singleton u)
  probe "Tree" $ rnf (Node 1 [Node u []])
  probe "Array" $ rnf (listArray ('a', 'a') [u])
  probe "own instance" $ rnf [Half 1 u]
  probe "rwhnf" $ rwhnf [u]
  probe "application" $ length $!! [u]
  probe "monadic" $ length <$> ((: []) <$!!> Just u)
  probe "lifted" $ (rnf1 (Just 'x'), rnf2 ('x', 'y'), liftRnf rwhnf [[u]], liftRnf2 rwhnf rnf ([u], 'x'))
