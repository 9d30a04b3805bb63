-- A derived Generic under NFData's default, overloaded lists for the containers, and a variable in braces.
{-# LANGUAGE DeriveGeneric, DeriveAnyClass, OverloadedLists, RankNTypes, TypeApplications #-}
import Control.DeepSeq
import Control.Exception
import Data.List.NonEmpty (NonEmpty)
import Data.Map (Map)
import Data.Sequence (Seq)
import Data.Set (Set)
import GHC.Generics

data Shape a = Dot | Line {from' :: a} | a :^ Shape a deriving (Show, Generic, NFData)

size :: Set Char -> String
size [] = "none"
size [_] = "one"
size _ = "many"

convert :: forall {a} b. (Integral a, Num b) => a -> b
convert = fromIntegral

main :: IO ()
main = do
  print (from (Line 'x'), datatypeName (from (Dot :: Shape ())), to (from ('a' :^ Dot)) :: Shape Char)
  try (evaluate (rnf ('a' :^ Line (error "deep")))) >>= putStrLn . either (\(ErrorCall m) -> m) show
  print ([(2, "b"), (1, "a")] :: Map Int String, [3, 1] :: Set Int)
  print ([1 .. 3] :: Seq Int, ['x'] :: NonEmpty Char, map size [[], ['a', 'a'], ['a' .. 'c']], convert @Double 3)
