-- | Finite sequences: constant time at both ends, and logarithmic time to index, cut and join.
module Data.Sequence
  ( Seq (Empty, (:<|), (:|>)), ViewL (..), ViewR (..), viewl, viewr
  , empty, singleton, (<|), (|>), (><), fromList, fromFunction, fromArray
  , replicate, replicateA, replicateM, cycleTaking, iterateN, unfoldr, unfoldl, null, length
  , scanl, scanl1, scanr, scanr1, tails, inits, chunksOf
  , takeWhileL, takeWhileR, dropWhileL, dropWhileR, spanl, spanr, breakl, breakr, partition, filter
  , sort, sortBy, sortOn, unstableSort, unstableSortBy, unstableSortOn
  , lookup, (!?), index, adjust, adjust', update, take, drop, insertAt, deleteAt, splitAt
  , elemIndexL, elemIndicesL, elemIndexR, elemIndicesR, findIndexL, findIndicesL, findIndexR, findIndicesR
  , foldMapWithIndex, foldlWithIndex, foldrWithIndex, mapWithIndex, traverseWithIndex, reverse, intersperse
  , zip, zipWith, zip3, zipWith3, zip4, zipWith4, unzip, unzipWith
  ) where

import Data.Array (Array, Ix, elems)
import Data.Foldable (fold, toList)
import qualified Data.List as List
import Data.Maybe (fromMaybe, listToMaybe)
import Needful.Sequence.Generate
import Needful.Sequence.Instances ()
import Needful.Sequence.Position
import Needful.Sequence.Shape
import Needful.Sequence.Tree
import Prelude hiding
  ( drop, filter, length, lookup, null, replicate, reverse, scanl, scanl1, scanr, scanr1, splitAt, take
  , unzip, zip, zip3, zipWith, zipWith3
  )

empty :: Seq a
empty = Empty

singleton :: a -> Seq a
singleton x = Single (Leaf x)

null :: Seq a -> Bool
null Empty = True
null _ = False

length :: Seq a -> Int
length s = size s

fromFunction :: Int -> (Int -> a) -> Seq a
fromFunction !n f
  | n < 0 = error "Data.Sequence.fromFunction called with negative len"
  | otherwise = tabulate n f

fromArray :: Ix i => Array i a -> Seq a
fromArray a = fromList (elems a)

replicate :: Int -> a -> Seq a
replicate !n x
  | n < 0 = error "replicate takes a nonnegative integer argument"
  | otherwise = copies n x

replicateA :: Applicative f => Int -> f a -> f (Seq a)
replicateA !n action
  | n < 0 = error "replicateA takes a nonnegative integer argument"
  | otherwise = copiesA n action

replicateM :: Applicative m => Int -> m a -> m (Seq a)
replicateM n action = replicateA n action

cycleTaking :: Int -> Seq a -> Seq a
cycleTaking !n !s
  | n <= 0 = Empty
  | null s = error "cycleTaking cannot take a positive number of elements from an empty cycle."
  | n <= size s = take n s
  | otherwise = cycleTaking n (s >< take (n - size s) s)

iterateN :: Int -> (a -> a) -> a -> Seq a
iterateN !n f x
  | n < 0 = error "iterateN takes a nonnegative integer argument"
  | n == 0 = Empty
  | otherwise = scanl (\before _ -> f before) x (replicate (n - 1) ())

unfoldr :: (b -> Maybe (a, b)) -> b -> Seq a
unfoldr f seed = fromList (List.unfoldr f seed)

unfoldl :: (b -> Maybe (b, a)) -> b -> Seq a
unfoldl f seed = reverse (unfoldr (fmap (\(next, x) -> (x, next)) . f) seed)

throughList :: ([a] -> [b]) -> Seq a -> Seq b
throughList f s = fromList (f (toList s))

scanl :: (b -> a -> b) -> b -> Seq a -> Seq b
scanl f z s = throughList (List.scanl f z) s

scanl1 :: (a -> a -> a) -> Seq a -> Seq a
scanl1 _ Empty = error "scanl1 takes a nonempty sequence as an argument"
scanl1 f !s = throughList (List.scanl1 f) s

scanr :: (a -> b -> b) -> b -> Seq a -> Seq b
scanr f z s = reverse (scanl (flip f) z (reverse s))

scanr1 :: (a -> a -> a) -> Seq a -> Seq a
scanr1 _ Empty = error "scanr1 takes a nonempty sequence as an argument"
scanr1 f !s = reverse (scanl1 (flip f) (reverse s))

tails :: Seq a -> Seq (Seq a)
tails !s = fromFunction (size s + 1) (`drop` s)

inits :: Seq a -> Seq (Seq a)
inits !s = fromFunction (size s + 1) (`take` s)

chunksOf :: Int -> Seq a -> Seq (Seq a)
chunksOf !n !s
  | null s = Empty
  | n <= 0 = error "chunksOf: A non-empty sequence can only be broken up into positively-sized chunks."
  | otherwise = fromFunction ((size s - 1) `quot` n + 1) (\i -> take n (drop (i * n) s))

takeWhileL :: (a -> Bool) -> Seq a -> Seq a
takeWhileL p s = fst (spanl p s)

takeWhileR :: (a -> Bool) -> Seq a -> Seq a
takeWhileR p s = fst (spanr p s)

dropWhileL :: (a -> Bool) -> Seq a -> Seq a
dropWhileL p s = snd (spanl p s)

dropWhileR :: (a -> Bool) -> Seq a -> Seq a
dropWhileR p s = snd (spanr p s)

spanl :: (a -> Bool) -> Seq a -> (Seq a, Seq a)
spanl p s = breakl (not . p) s

spanr :: (a -> Bool) -> Seq a -> (Seq a, Seq a)
spanr p s = breakr (not . p) s

breakl :: (a -> Bool) -> Seq a -> (Seq a, Seq a)
breakl p !s = splitAt (fromMaybe (size s) (findIndexL p s)) s

breakr :: (a -> Bool) -> Seq a -> (Seq a, Seq a)
breakr p !s = case splitAt (maybe 0 (+ 1) (findIndexR p s)) s of (before, suffix) -> (suffix, before)

partition :: (a -> Bool) -> Seq a -> (Seq a, Seq a)
partition p s = foldl' (\(!yes, !no) x -> if p x then (yes |> x, no) else (yes, no |> x)) (Empty, Empty) s

filter :: (a -> Bool) -> Seq a -> Seq a
filter p s = foldl' (\kept x -> if p x then kept |> x else kept) Empty s

sort :: Ord a => Seq a -> Seq a
sort s = throughList List.sort s

sortBy :: (a -> a -> Ordering) -> Seq a -> Seq a
sortBy order s = throughList (List.sortBy order) s

sortOn :: Ord b => (a -> b) -> Seq a -> Seq a
sortOn f s = throughList (List.sortOn f) s

unstableSort :: Ord a => Seq a -> Seq a
unstableSort s = sort s

unstableSortBy :: (a -> a -> Ordering) -> Seq a -> Seq a
unstableSortBy order s = sortBy order s

unstableSortOn :: Ord b => (a -> b) -> Seq a -> Seq a
unstableSortOn f s = sortOn f s

holds :: Seq a -> Int -> Bool
holds s i = i >= 0 && i < size s

lookup :: Int -> Seq a -> Maybe a
lookup !i !s = if holds s i then elementAt i s else Nothing

(!?) :: Seq a -> Int -> Maybe a
s !? i = lookup i s

index :: Seq a -> Int -> a
index s !i = case lookup i s of
  Just x -> x
  Nothing -> error ("index out of bounds in call to: Data.Sequence.index " ++ show i)

{-# STRICT_TWIN adjust adjust' #-}
adjust :: (a -> a) -> Int -> Seq a -> Seq a
adjust f !i !s = if holds s i then replaceAt (\x -> Leaf (f x)) i s else s

adjust' :: (a -> a) -> Int -> Seq a -> Seq a
adjust' f !i !s = if holds s i then replaceAt (\x -> Leaf $! f x) i s else s

update :: Int -> a -> Seq a -> Seq a
update !i new !s = if holds s i then replaceAt (\_ -> Leaf new) i s else s

take :: Int -> Seq a -> Seq a
take i s = fst (splitAt i s)

drop :: Int -> Seq a -> Seq a
drop i s = snd (splitAt i s)

splitAt :: Int -> Seq a -> (Seq a, Seq a)
splitAt !i !s
  | i <= 0 = (Empty, s)
  | i >= size s = (s, Empty)
  | otherwise = case cutAt i s of Cut before leaf after -> (before, pushFront leaf after)

insertAt :: Int -> a -> Seq a -> Seq a
insertAt i new s = case splitAt i s of (before, after) -> before >< new <| after

deleteAt :: Int -> Seq a -> Seq a
deleteAt !i !s
  | holds s i = case cutAt i s of Cut before _ after -> before >< after
  | otherwise = s

elemIndexL :: Eq a => a -> Seq a -> Maybe Int
elemIndexL x s = findIndexL (x ==) s

elemIndexR :: Eq a => a -> Seq a -> Maybe Int
elemIndexR x s = findIndexR (x ==) s

elemIndicesL :: Eq a => a -> Seq a -> [Int]
elemIndicesL x s = findIndicesL (x ==) s

elemIndicesR :: Eq a => a -> Seq a -> [Int]
elemIndicesR x s = findIndicesR (x ==) s

findIndexL :: (a -> Bool) -> Seq a -> Maybe Int
findIndexL p s = listToMaybe (findIndicesL p s)

findIndexR :: (a -> Bool) -> Seq a -> Maybe Int
findIndexR p s = listToMaybe (findIndicesR p s)

findIndicesL :: (a -> Bool) -> Seq a -> [Int]
findIndicesL p s = List.findIndices p (toList s)

findIndicesR :: (a -> Bool) -> Seq a -> [Int]
findIndicesR p !s = map (\i -> size s - 1 - i) (findIndicesL p (reverse s))

foldMapWithIndex :: Monoid m => (Int -> a -> m) -> Seq a -> m
foldMapWithIndex f s = fold (mapWithIndex f s)

foldlWithIndex :: (b -> Int -> a -> b) -> b -> Seq a -> b
foldlWithIndex f z s = foldl (\before (i, x) -> f before i x) z (mapWithIndex (,) s)

foldrWithIndex :: (Int -> a -> b -> b) -> b -> Seq a -> b
foldrWithIndex f z s = foldr (\(i, x) rest -> f i x rest) z (mapWithIndex (,) s)

traverseWithIndex :: Applicative f => (Int -> a -> f b) -> Seq a -> f (Seq b)
traverseWithIndex f s = sequenceA (mapWithIndex f s)

reverse :: Seq a -> Seq a
reverse s = mirror s

intersperse :: a -> Seq a -> Seq a
intersperse separator s = interleave separator s

zip :: Seq a -> Seq b -> Seq (a, b)
zip s1 s2 = zipWith (,) s1 s2

zipWith :: (a -> b -> c) -> Seq a -> Seq b -> Seq c
zipWith f s1 s2 = zipTrees f s1 s2

zip3 :: Seq a -> Seq b -> Seq c -> Seq (a, b, c)
zip3 s1 s2 s3 = zipWith3 (,,) s1 s2 s3

zipWith3 :: (a -> b -> c -> d) -> Seq a -> Seq b -> Seq c -> Seq d
zipWith3 f s1 s2 s3 = zipWith id (zipWith f s1 s2) s3

zip4 :: Seq a -> Seq b -> Seq c -> Seq d -> Seq (a, b, c, d)
zip4 s1 s2 s3 s4 = zipWith4 (,,,) s1 s2 s3 s4

zipWith4 :: (a -> b -> c -> d -> e) -> Seq a -> Seq b -> Seq c -> Seq d -> Seq e
zipWith4 f s1 s2 s3 s4 = zipWith id (zipWith3 f s1 s2 s3) s4

unzip :: Seq (a, b) -> (Seq a, Seq b)
unzip !s = (fmap fst s, fmap snd s)

unzipWith :: (a -> (b, c)) -> Seq a -> (Seq b, Seq c)
unzipWith f s = unzip (fmap f s)
