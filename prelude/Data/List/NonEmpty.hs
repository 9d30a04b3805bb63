-- | Lists with at least one element. Import it qualified.
{-# STEPPED #-}
module Data.List.NonEmpty
  ( NonEmpty (..)
    -- * Converting
  , nonEmpty, fromList, toList
    -- * Basics
  , head, tail, last, init, length, compareLength, singleton, (<|), cons, uncons, (!!), xor
  , append, appendList, prependList
    -- * Transformations
  , map, reverse, intersperse, scanl, scanr, scanl1, scanr1, transpose, permutations, permutations1
  , sort, sortBy, sortOn, sortWith, insert, nub, nubBy
    -- * Building
  , iterate, repeat, cycle, unfold, unfoldr, some1
    -- * Sublists
  , take, drop, splitAt, takeWhile, dropWhile, span, break, filter, partition, inits, inits1, tails, tails1, isPrefixOf
  , group, groupBy, groupWith, groupAllWith, group1, groupBy1, groupWith1, groupAllWith1
    -- * Zips
  , zip, zipWith, unzip
  ) where

import qualified Data.Foldable as Foldable
import Data.Function (on)
import Data.Functor (unzip)
import qualified Data.List as List
import Needful.Base (Alternative (..), NonEmpty (..))
import Prelude hiding
  ( break, cycle, drop, dropWhile, filter, head, init, iterate, last, length, map, repeat, reverse, scanl, scanl1
  , scanr, scanr1, span, splitAt, tail, take, takeWhile, unzip, zip, zipWith, (!!)
  )

infixl 9 !!
infixr 5 <|

-- Converting

nonEmpty :: [a] -> Maybe (NonEmpty a)
nonEmpty [] = Nothing
nonEmpty (x:xs) = Just (x :| xs)

fromList :: [a] -> NonEmpty a
fromList (x:xs) = x :| xs
fromList [] = errorWithoutStackTrace "NonEmpty.fromList: empty list"

toList :: NonEmpty a -> [a]
toList (x :| xs) = x : xs

-- | Applies a function that never empties a list.
asList :: ([a] -> [b]) -> NonEmpty a -> NonEmpty b
asList f xs = fromList (f (toList xs))

-- Basics

head :: NonEmpty a -> a
head (x :| _) = x

tail :: NonEmpty a -> [a]
tail (_ :| xs) = xs

last :: NonEmpty a -> a
last xs = List.last (toList xs)

init :: NonEmpty a -> [a]
init xs = List.init (toList xs)

length :: NonEmpty a -> Int
length (_ :| xs) = 1 + List.length xs

compareLength :: NonEmpty a -> Int -> Ordering
compareLength xs n = List.compareLength (toList xs) n

singleton :: a -> NonEmpty a
singleton x = x :| []

(<|), cons :: a -> NonEmpty a -> NonEmpty a
x <| xs = x :| toList xs
cons = (<|)

uncons :: NonEmpty a -> (a, Maybe (NonEmpty a))
uncons (x :| xs) = (x, nonEmpty xs)

(!!) :: NonEmpty a -> Int -> a
xs !! !n
  | n < 0 = errorWithoutStackTrace "NonEmpty.!! negative argument"
  | otherwise = toList xs List.!! n

xor :: NonEmpty Bool -> Bool
xor (b :| bs) = foldl' (/=) b bs

append :: NonEmpty a -> NonEmpty a -> NonEmpty a
append xs ys = xs <> ys

appendList :: NonEmpty a -> [a] -> NonEmpty a
appendList (x :| xs) ys = x :| xs ++ ys

prependList :: [a] -> NonEmpty a -> NonEmpty a
prependList [] ys = ys
prependList (x:xs) ys = x :| xs ++ toList ys

-- Transformations

map :: (a -> b) -> NonEmpty a -> NonEmpty b
map f xs = fmap f xs

reverse :: NonEmpty a -> NonEmpty a
reverse xs = asList List.reverse xs

intersperse :: a -> NonEmpty a -> NonEmpty a
intersperse s xs = asList (List.intersperse s) xs

scanl :: Foldable f => (b -> a -> b) -> b -> f a -> NonEmpty b
scanl f z xs = fromList (List.scanl f z (Foldable.toList xs))

scanr :: Foldable f => (a -> b -> b) -> b -> f a -> NonEmpty b
scanr f z xs = fromList (List.scanr f z (Foldable.toList xs))

scanl1, scanr1 :: (a -> a -> a) -> NonEmpty a -> NonEmpty a
scanl1 f xs = asList (List.scanl1 f) xs
scanr1 f xs = asList (List.scanr1 f) xs

transpose :: NonEmpty (NonEmpty a) -> NonEmpty (NonEmpty a)
transpose xss = map fromList (asList List.transpose (map toList xss))

permutations :: [a] -> NonEmpty [a]
permutations xs = fromList (List.permutations xs)

permutations1 :: NonEmpty a -> NonEmpty (NonEmpty a)
permutations1 xs = map fromList (asList List.permutations xs)

sort :: Ord a => NonEmpty a -> NonEmpty a
sort xs = asList List.sort xs

sortBy :: (a -> a -> Ordering) -> NonEmpty a -> NonEmpty a
sortBy cmp xs = asList (List.sortBy cmp) xs

sortOn, sortWith :: Ord b => (a -> b) -> NonEmpty a -> NonEmpty a
sortOn key xs = asList (List.sortOn key) xs
sortWith key xs = sortBy (compare `on` key) xs

insert :: (Foldable f, Ord a) => a -> f a -> NonEmpty a
insert x xs = fromList (List.insert x (Foldable.toList xs))

nub :: Eq a => NonEmpty a -> NonEmpty a
nub xs = nubBy (==) xs

nubBy :: (a -> a -> Bool) -> NonEmpty a -> NonEmpty a
nubBy eq (x :| xs) = x :| List.nubBy eq (List.filter (not . eq x) xs)

-- Building

iterate :: (a -> a) -> a -> NonEmpty a
iterate f x = fromList (List.iterate f x)

repeat :: a -> NonEmpty a
repeat x = x :| List.repeat x

cycle :: NonEmpty a -> NonEmpty a
cycle xs = asList List.cycle xs

unfold, unfoldr :: (a -> (b, Maybe a)) -> a -> NonEmpty b
unfold f s = case f s of
  (x, Nothing) -> x :| []
  (x, Just s') -> x <| unfold f s'
unfoldr f s = case f s of
  (x, next) -> x :| List.unfoldr (fmap f) next

some1 :: Alternative f => f a -> f (NonEmpty a)
some1 m = liftA2 (:|) m (many m)

-- Sublists

take, drop :: Int -> NonEmpty a -> [a]
take n xs = List.take n (toList xs)
drop n xs = List.drop n (toList xs)

splitAt :: Int -> NonEmpty a -> ([a], [a])
splitAt n xs = List.splitAt n (toList xs)

takeWhile, dropWhile, filter :: (a -> Bool) -> NonEmpty a -> [a]
takeWhile p xs = List.takeWhile p (toList xs)
dropWhile p xs = List.dropWhile p (toList xs)
filter p xs = List.filter p (toList xs)

span, break, partition :: (a -> Bool) -> NonEmpty a -> ([a], [a])
span p xs = List.span p (toList xs)
break p xs = List.break p (toList xs)
partition p xs = List.partition p (toList xs)

inits, tails :: Foldable f => f a -> NonEmpty [a]
inits xs = fromList (List.inits (Foldable.toList xs))
tails xs = fromList (List.tails (Foldable.toList xs))

inits1, tails1 :: NonEmpty a -> NonEmpty (NonEmpty a)
inits1 xs = asList List.inits1 xs
tails1 xs = asList List.tails1 xs

isPrefixOf :: Eq a => [a] -> NonEmpty a -> Bool
isPrefixOf [] _ = True
isPrefixOf (x:xs) (y :| ys) = x == y && List.isPrefixOf xs ys

group :: (Foldable f, Eq a) => f a -> [NonEmpty a]
group xs = groupBy (==) xs

groupBy :: Foldable f => (a -> a -> Bool) -> f a -> [NonEmpty a]
groupBy eq xs = List.map fromList (List.groupBy eq (Foldable.toList xs))

groupWith :: (Foldable f, Eq b) => (a -> b) -> f a -> [NonEmpty a]
groupWith key xs = groupBy ((==) `on` key) xs

groupAllWith :: Ord b => (a -> b) -> [a] -> [NonEmpty a]
groupAllWith key xs = groupWith key (List.sortBy (compare `on` key) xs)

group1 :: Eq a => NonEmpty a -> NonEmpty (NonEmpty a)
group1 xs = groupBy1 (==) xs

groupBy1 :: (a -> a -> Bool) -> NonEmpty a -> NonEmpty (NonEmpty a)
groupBy1 eq (x :| xs) = fromList (groupBy eq (x:xs))

groupWith1 :: Eq b => (a -> b) -> NonEmpty a -> NonEmpty (NonEmpty a)
groupWith1 key xs = groupBy1 ((==) `on` key) xs

groupAllWith1 :: Ord b => (a -> b) -> NonEmpty a -> NonEmpty (NonEmpty a)
groupAllWith1 key xs = groupWith1 key (sortWith key xs)

-- Zips

zip :: NonEmpty a -> NonEmpty b -> NonEmpty (a, b)
zip xs ys = zipWith (,) xs ys

zipWith :: (a -> b -> c) -> NonEmpty a -> NonEmpty b -> NonEmpty c
zipWith f (x :| xs) (y :| ys) = f x y :| List.zipWith f xs ys
