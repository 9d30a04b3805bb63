-- | The list functions of Data.List, with the folds at lists alone.
module GHC.List
  ( List, map, (++), filter, concat, head, last, tail, init, uncons, unsnoc, null, length, (!!), (!?)
  , foldl, foldl', foldl1, foldl1', scanl, scanl1, scanl', foldr, foldr', foldr1, scanr, scanr1
  , iterate, iterate', repeat, replicate, cycle, take, drop, sum, product, maximum, minimum, splitAt
  , takeWhile, dropWhile, span, break, reverse, and, or, any, all, elem, notElem, lookup, concatMap
  , zip, zip3, zipWith, zipWith3, unzip, unzip3, errorEmptyList, build, augment
  ) where

import qualified Data.Foldable as Foldable
import Data.List (List, foldl1', iterate', scanl', uncons, unsnoc, (!?))
import Prelude hiding
  ( all, and, any, concat, concatMap, elem, foldl, foldl', foldl1, foldr, foldr1, length, maximum, minimum, notElem
  , null, or, product, sum
  )

infix 4 `elem`, `notElem`

concat :: [[a]] -> [a]
concat = Foldable.concat

concatMap :: (a -> [b]) -> [a] -> [b]
concatMap = Foldable.concatMap

null :: [a] -> Bool
null = Foldable.null

length :: [a] -> Int
length = Foldable.length

foldl, foldl' :: (b -> a -> b) -> b -> [a] -> b
foldl = Foldable.foldl
foldl' = Foldable.foldl'

foldr, foldr' :: (a -> b -> b) -> b -> [a] -> b
foldr = Foldable.foldr
foldr' = Foldable.foldr'

foldl1, foldr1 :: (a -> a -> a) -> [a] -> a
foldl1 = Foldable.foldl1
foldr1 = Foldable.foldr1

sum, product :: Num a => [a] -> a
sum = Foldable.sum
product = Foldable.product

maximum, minimum :: Ord a => [a] -> a
maximum = Foldable.maximum
minimum = Foldable.minimum

and, or :: [Bool] -> Bool
and = Foldable.and
or = Foldable.or

any, all :: (a -> Bool) -> [a] -> Bool
any = Foldable.any
all = Foldable.all

elem, notElem :: Eq a => a -> [a] -> Bool
elem = Foldable.elem
notElem = Foldable.notElem

errorEmptyList :: String -> a
errorEmptyList name = errorWithoutStackTrace ("Prelude." ++ name ++ ": empty list")

build :: (forall b. (a -> b -> b) -> b -> b) -> [a]
build make = make (:) []

augment :: (forall b. (a -> b -> b) -> b -> b) -> [a] -> [a]
augment make xs = make (:) xs
