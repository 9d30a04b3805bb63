-- | The names in this module that need no unboxed types.
module GHC.Exts
  ( Char, Double, Float, Int, Word, Constraint, IsString (..), Down (Down), RealWorld, seq
  , IsList (..), Coercible, coerce
  , the, sortWith, groupWith, build, augment, inline, lazy, oneShot, currentCallStack
  ) where

import Data.Coerce
import Data.List (groupBy, sortBy)
import Data.Ord (Down (..), comparing)
import GHC.Base (augment, build, inline, lazy, oneShot)
import GHC.IsList
import GHC.Stack (currentCallStack)
import Needful.Base (Constraint, IsString (..), RealWorld)

-- | The one value that a list repeats.
the :: Eq a => [a] -> a
the [] = errorWithoutStackTrace "GHC.Exts.the: empty list"
the (x : xs) = if all (== x) xs then x else errorWithoutStackTrace "GHC.Exts.the: non-identical list"

sortWith :: Ord b => (a -> b) -> [a] -> [a]
sortWith f xs = sortBy (comparing f) xs

groupWith :: Ord b => (a -> b) -> [a] -> [[a]]
groupWith f xs = groupBy (\x y -> f x == f y) (sortWith f xs)
