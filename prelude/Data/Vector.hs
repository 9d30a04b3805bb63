-- | Arrays of any values, indexed from 0. The elements are stored unevaluated.
module Data.Vector
  ( Vector, MVector, convert, length, null, (!), unsafeIndex, (!?), head, last, unsafeHead, unsafeLast, indexM
  , unsafeIndexM, headM, lastM, unsafeHeadM, unsafeLastM, toList, slice, unsafeSlice, take, drop, unsafeTake, unsafeDrop
  , init, tail, unsafeInit, unsafeTail, splitAt, uncons, unsnoc, takeWhile, dropWhile, span, break, groupBy, group, elem
  , notElem, any, all, and, or, find, findIndex, findIndexR, elemIndex, eqBy, cmpBy, empty, singleton, replicate
  , generate, iterateN, unfoldr, unfoldrN, unfoldrExactN, constructN, constructrN, enumFromN, enumFromStepN, enumFromTo
  , enumFromThenTo, fromList, fromListN, cons, snoc, (++), concat, concatMap, force, replicateM, generateM, iterateNM
  , unfoldrM, unfoldrNM, unfoldrExactNM, create, createT, modify, freeze, unsafeFreeze, thaw, unsafeThaw, copy
  , unsafeCopy, map, imap, indexed, reverse, backpermute, unsafeBackpermute, mapM, imapM, forM, iforM, sequence
  , imapMaybe, mapMaybe, catMaybes, filter, ifilter, uniq, findIndices, elemIndices, imapMaybeM, mapMaybeM, filterM
  , partitionWith, partition, unstablePartition, iscanl, iscanl', iscanr, iscanr', scanl, scanl', prescanl, prescanl'
  , postscanl, postscanl', scanr, scanr', prescanr, prescanr', postscanr, postscanr', scanl1, scanl1', scanr1, scanr1'
  , accum, unsafeAccum, (//), unsafeUpd, update, unsafeUpdate, update_, unsafeUpdate_, accumulate, unsafeAccumulate
  , accumulate_, unsafeAccumulate_, ifoldl, ifoldl', ifoldr, ifoldr', foldl, foldl', foldr, foldr', foldl1, foldl1'
  , foldr1, foldr1', foldMap, foldMap', sum, product, maximum, minimum, maximumBy, minimumBy, maximumOn, minimumOn
  , maxIndex, minIndex, maxIndexBy, minIndexBy, mapM_, imapM_, forM_, iforM_, sequence_, ifoldM, ifoldM', ifoldM_
  , ifoldM'_, foldM, foldM', foldM_, foldM'_, fold1M, fold1M', fold1M_, fold1M'_, izipWith, zipWith, zip, unzip
  , izipWith3, zipWith3, zip3, unzip3, izipWith4, zipWith4, zip4, unzip4, izipWith5, zipWith5, zip5, unzip5, izipWith6
  , zipWith6, zip6, unzip6, izipWithM, zipWithM, izipWithM_, zipWithM_
  ) where

import Data.Vector.Generic (convert)
import qualified Data.Vector.Generic as G
import Needful.Base (ST)
import Needful.PrimMonad
import Needful.Vector.Boxed

infixl 9 !, !?
infixr 5 ++
infix 4 `elem`, `notElem`

length :: Vector a -> Int
length = G.length

null :: Vector a -> Bool
null = G.null

(!), unsafeIndex :: Vector a -> Int -> a
(!) = (G.!)
unsafeIndex = G.unsafeIndex

(!?) :: Vector a -> Int -> Maybe a
(!?) = (G.!?)

head, last, unsafeHead, unsafeLast :: Vector a -> a
head = G.head
last = G.last
unsafeHead = G.unsafeHead
unsafeLast = G.unsafeLast

indexM, unsafeIndexM :: Monad m => Vector a -> Int -> m a
indexM = G.indexM
unsafeIndexM = G.unsafeIndexM

headM, lastM, unsafeHeadM, unsafeLastM :: Monad m => Vector a -> m a
headM = G.headM
lastM = G.lastM
unsafeHeadM = G.unsafeHeadM
unsafeLastM = G.unsafeLastM

toList :: Vector a -> [a]
toList = G.toList

slice, unsafeSlice :: Int -> Int -> Vector a -> Vector a
slice = G.slice
unsafeSlice = G.unsafeSlice

take, drop, unsafeTake, unsafeDrop :: Int -> Vector a -> Vector a
take = G.take
drop = G.drop
unsafeTake = G.unsafeTake
unsafeDrop = G.unsafeDrop

init, tail, unsafeInit, unsafeTail, force, reverse :: Vector a -> Vector a
init = G.init
tail = G.tail
unsafeInit = G.unsafeInit
unsafeTail = G.unsafeTail
force = G.force
reverse = G.reverse

splitAt :: Int -> Vector a -> (Vector a, Vector a)
splitAt = G.splitAt

uncons :: Vector a -> Maybe (a, Vector a)
uncons = G.uncons

unsnoc :: Vector a -> Maybe (Vector a, a)
unsnoc = G.unsnoc

takeWhile, dropWhile, filter :: (a -> Bool) -> Vector a -> Vector a
takeWhile = G.takeWhile
dropWhile = G.dropWhile
filter = G.filter

span, break, partition, unstablePartition :: (a -> Bool) -> Vector a -> (Vector a, Vector a)
span = G.span
break = G.break
partition = G.partition
unstablePartition = G.unstablePartition

groupBy :: (a -> a -> Bool) -> Vector a -> [Vector a]
groupBy = G.groupBy

group :: Eq a => Vector a -> [Vector a]
group = G.group

elem, notElem :: Eq a => a -> Vector a -> Bool
elem = G.elem
notElem = G.notElem

any, all :: (a -> Bool) -> Vector a -> Bool
any = G.any
all = G.all

and, or :: Vector Bool -> Bool
and = G.and
or = G.or

find :: (a -> Bool) -> Vector a -> Maybe a
find = G.find

findIndex, findIndexR :: (a -> Bool) -> Vector a -> Maybe Int
findIndex = G.findIndex
findIndexR = G.findIndexR

elemIndex :: Eq a => a -> Vector a -> Maybe Int
elemIndex = G.elemIndex

eqBy :: (a -> b -> Bool) -> Vector a -> Vector b -> Bool
eqBy = G.eqBy

cmpBy :: (a -> b -> Ordering) -> Vector a -> Vector b -> Ordering
cmpBy = G.cmpBy

empty :: Vector a
empty = G.empty

singleton :: a -> Vector a
singleton = G.singleton

replicate :: Int -> a -> Vector a
replicate = G.replicate

generate :: Int -> (Int -> a) -> Vector a
generate = G.generate

iterateN :: Int -> (a -> a) -> a -> Vector a
iterateN = G.iterateN

unfoldr :: (b -> Maybe (a, b)) -> b -> Vector a
unfoldr = G.unfoldr

unfoldrN :: Int -> (b -> Maybe (a, b)) -> b -> Vector a
unfoldrN = G.unfoldrN

unfoldrExactN :: Int -> (b -> (a, b)) -> b -> Vector a
unfoldrExactN = G.unfoldrExactN

constructN, constructrN :: Int -> (Vector a -> a) -> Vector a
constructN = G.constructN
constructrN = G.constructrN

enumFromN :: Num a => a -> Int -> Vector a
enumFromN = G.enumFromN

enumFromStepN :: Num a => a -> a -> Int -> Vector a
enumFromStepN = G.enumFromStepN

enumFromTo :: Enum a => a -> a -> Vector a
enumFromTo = G.enumFromTo

enumFromThenTo :: Enum a => a -> a -> a -> Vector a
enumFromThenTo = G.enumFromThenTo

fromList :: [a] -> Vector a
fromList = G.fromList

fromListN :: Int -> [a] -> Vector a
fromListN = G.fromListN

cons :: a -> Vector a -> Vector a
cons = G.cons

snoc :: Vector a -> a -> Vector a
snoc = G.snoc

(++) :: Vector a -> Vector a -> Vector a
(++) = (G.++)

concat :: [Vector a] -> Vector a
concat = G.concat

concatMap :: (a -> Vector b) -> Vector a -> Vector b
concatMap = G.concatMap

replicateM :: Monad m => Int -> m a -> m (Vector a)
replicateM = G.replicateM

generateM :: Monad m => Int -> (Int -> m a) -> m (Vector a)
generateM = G.generateM

iterateNM :: Monad m => Int -> (a -> m a) -> a -> m (Vector a)
iterateNM = G.iterateNM

unfoldrM :: Monad m => (b -> m (Maybe (a, b))) -> b -> m (Vector a)
unfoldrM = G.unfoldrM

unfoldrNM :: Monad m => Int -> (b -> m (Maybe (a, b))) -> b -> m (Vector a)
unfoldrNM = G.unfoldrNM

unfoldrExactNM :: Monad m => Int -> (b -> m (a, b)) -> b -> m (Vector a)
unfoldrExactNM = G.unfoldrExactNM

create :: (forall s. ST s (MVector s a)) -> Vector a
create = G.create

createT :: Traversable f => (forall s. ST s (f (MVector s a))) -> f (Vector a)
createT = G.createT

modify :: (forall s. MVector s a -> ST s ()) -> Vector a -> Vector a
modify = G.modify

freeze, unsafeFreeze :: PrimMonad m => MVector (PrimState m) a -> m (Vector a)
freeze = G.freeze
unsafeFreeze = G.unsafeFreeze

thaw, unsafeThaw :: PrimMonad m => Vector a -> m (MVector (PrimState m) a)
thaw = G.thaw
unsafeThaw = G.unsafeThaw

copy, unsafeCopy :: PrimMonad m => MVector (PrimState m) a -> Vector a -> m ()
copy = G.copy
unsafeCopy = G.unsafeCopy

map :: (a -> b) -> Vector a -> Vector b
map = G.map

imap :: (Int -> a -> b) -> Vector a -> Vector b
imap = G.imap

indexed :: Vector a -> Vector (Int, a)
indexed = G.indexed

backpermute, unsafeBackpermute :: Vector a -> Vector Int -> Vector a
backpermute = G.backpermute
unsafeBackpermute = G.unsafeBackpermute

mapM :: Monad m => (a -> m b) -> Vector a -> m (Vector b)
mapM = G.mapM

imapM :: Monad m => (Int -> a -> m b) -> Vector a -> m (Vector b)
imapM = G.imapM

forM :: Monad m => Vector a -> (a -> m b) -> m (Vector b)
forM = G.forM

iforM :: Monad m => Vector a -> (Int -> a -> m b) -> m (Vector b)
iforM = G.iforM

sequence :: Monad m => Vector (m a) -> m (Vector a)
sequence = G.sequence

imapMaybe :: (Int -> a -> Maybe b) -> Vector a -> Vector b
imapMaybe = G.imapMaybe

mapMaybe :: (a -> Maybe b) -> Vector a -> Vector b
mapMaybe = G.mapMaybe

catMaybes :: Vector (Maybe a) -> Vector a
catMaybes = G.catMaybes

ifilter :: (Int -> a -> Bool) -> Vector a -> Vector a
ifilter = G.ifilter

uniq :: Eq a => Vector a -> Vector a
uniq = G.uniq

findIndices :: (a -> Bool) -> Vector a -> Vector Int
findIndices = G.findIndices

elemIndices :: Eq a => a -> Vector a -> Vector Int
elemIndices = G.elemIndices

imapMaybeM :: Monad m => (Int -> a -> m (Maybe b)) -> Vector a -> m (Vector b)
imapMaybeM = G.imapMaybeM

mapMaybeM :: Monad m => (a -> m (Maybe b)) -> Vector a -> m (Vector b)
mapMaybeM = G.mapMaybeM

filterM :: Monad m => (a -> m Bool) -> Vector a -> m (Vector a)
filterM = G.filterM

partitionWith :: (a -> Either b c) -> Vector a -> (Vector b, Vector c)
partitionWith = G.partitionWith

iscanl, iscanl' :: (Int -> a -> b -> a) -> a -> Vector b -> Vector a
iscanl = G.iscanl
iscanl' = G.iscanl'

iscanr, iscanr' :: (Int -> a -> b -> b) -> b -> Vector a -> Vector b
iscanr = G.iscanr
iscanr' = G.iscanr'

scanl, scanl', prescanl, prescanl', postscanl, postscanl' :: (a -> b -> a) -> a -> Vector b -> Vector a
scanl = G.scanl
scanl' = G.scanl'
prescanl = G.prescanl
prescanl' = G.prescanl'
postscanl = G.postscanl
postscanl' = G.postscanl'

scanr, scanr', prescanr, prescanr', postscanr, postscanr' :: (a -> b -> b) -> b -> Vector a -> Vector b
scanr = G.scanr
scanr' = G.scanr'
prescanr = G.prescanr
prescanr' = G.prescanr'
postscanr = G.postscanr
postscanr' = G.postscanr'

scanl1, scanl1', scanr1, scanr1' :: (a -> a -> a) -> Vector a -> Vector a
scanl1 = G.scanl1
scanl1' = G.scanl1'
scanr1 = G.scanr1
scanr1' = G.scanr1'

accum, unsafeAccum :: (a -> b -> a) -> Vector a -> [(Int, b)] -> Vector a
accum = G.accum
unsafeAccum = G.unsafeAccum

(//), unsafeUpd :: Vector a -> [(Int, a)] -> Vector a
(//) = (G.//)
unsafeUpd = G.unsafeUpd

update, unsafeUpdate :: Vector a -> Vector (Int, a) -> Vector a
update = G.update
unsafeUpdate = G.unsafeUpdate

update_, unsafeUpdate_ :: Vector a -> Vector Int -> Vector a -> Vector a
update_ = G.update_
unsafeUpdate_ = G.unsafeUpdate_

accumulate, unsafeAccumulate :: (a -> b -> a) -> Vector a -> Vector (Int, b) -> Vector a
accumulate = G.accumulate
unsafeAccumulate = G.unsafeAccumulate

accumulate_, unsafeAccumulate_ :: (a -> b -> a) -> Vector a -> Vector Int -> Vector b -> Vector a
accumulate_ = G.accumulate_
unsafeAccumulate_ = G.unsafeAccumulate_

ifoldl, ifoldl' :: (a -> Int -> b -> a) -> a -> Vector b -> a
ifoldl = G.ifoldl
ifoldl' = G.ifoldl'

ifoldr, ifoldr' :: (Int -> a -> b -> b) -> b -> Vector a -> b
ifoldr = G.ifoldr
ifoldr' = G.ifoldr'

foldl, foldl' :: (a -> b -> a) -> a -> Vector b -> a
foldl = G.foldl
foldl' = G.foldl'

foldr, foldr' :: (a -> b -> b) -> b -> Vector a -> b
foldr = G.foldr
foldr' = G.foldr'

foldl1, foldl1', foldr1, foldr1' :: (a -> a -> a) -> Vector a -> a
foldl1 = G.foldl1
foldl1' = G.foldl1'
foldr1 = G.foldr1
foldr1' = G.foldr1'

foldMap, foldMap' :: Monoid m => (a -> m) -> Vector a -> m
foldMap = G.foldMap
foldMap' = G.foldMap'

sum, product :: Num a => Vector a -> a
sum = G.sum
product = G.product

maximum, minimum :: Ord a => Vector a -> a
maximum = G.maximum
minimum = G.minimum

maximumBy, minimumBy :: (a -> a -> Ordering) -> Vector a -> a
maximumBy = G.maximumBy
minimumBy = G.minimumBy

maximumOn, minimumOn :: Ord b => (a -> b) -> Vector a -> a
maximumOn = G.maximumOn
minimumOn = G.minimumOn

maxIndex, minIndex :: Ord a => Vector a -> Int
maxIndex = G.maxIndex
minIndex = G.minIndex

maxIndexBy, minIndexBy :: (a -> a -> Ordering) -> Vector a -> Int
maxIndexBy = G.maxIndexBy
minIndexBy = G.minIndexBy

mapM_ :: Monad m => (a -> m b) -> Vector a -> m ()
mapM_ = G.mapM_

imapM_ :: Monad m => (Int -> a -> m b) -> Vector a -> m ()
imapM_ = G.imapM_

forM_ :: Monad m => Vector a -> (a -> m b) -> m ()
forM_ = G.forM_

iforM_ :: Monad m => Vector a -> (Int -> a -> m b) -> m ()
iforM_ = G.iforM_

sequence_ :: Monad m => Vector (m a) -> m ()
sequence_ = G.sequence_

ifoldM, ifoldM' :: Monad m => (a -> Int -> b -> m a) -> a -> Vector b -> m a
ifoldM = G.ifoldM
ifoldM' = G.ifoldM'

ifoldM_, ifoldM'_ :: Monad m => (a -> Int -> b -> m a) -> a -> Vector b -> m ()
ifoldM_ = G.ifoldM_
ifoldM'_ = G.ifoldM'_

foldM, foldM' :: Monad m => (a -> b -> m a) -> a -> Vector b -> m a
foldM = G.foldM
foldM' = G.foldM'

foldM_, foldM'_ :: Monad m => (a -> b -> m a) -> a -> Vector b -> m ()
foldM_ = G.foldM_
foldM'_ = G.foldM'_

fold1M, fold1M' :: Monad m => (a -> a -> m a) -> Vector a -> m a
fold1M = G.fold1M
fold1M' = G.fold1M'

fold1M_, fold1M'_ :: Monad m => (a -> a -> m a) -> Vector a -> m ()
fold1M_ = G.fold1M_
fold1M'_ = G.fold1M'_

izipWith :: (Int -> a -> b -> c) -> Vector a -> Vector b -> Vector c
izipWith = G.izipWith

zipWith :: (a -> b -> c) -> Vector a -> Vector b -> Vector c
zipWith = G.zipWith

zip :: Vector a -> Vector b -> Vector (a, b)
zip = G.zip

unzip :: Vector (a, b) -> (Vector a, Vector b)
unzip = G.unzip

izipWith3 :: (Int -> a -> b -> c -> d) -> Vector a -> Vector b -> Vector c -> Vector d
izipWith3 = G.izipWith3

zipWith3 :: (a -> b -> c -> d) -> Vector a -> Vector b -> Vector c -> Vector d
zipWith3 = G.zipWith3

zip3 :: Vector a -> Vector b -> Vector c -> Vector (a, b, c)
zip3 = G.zip3

unzip3 :: Vector (a, b, c) -> (Vector a, Vector b, Vector c)
unzip3 = G.unzip3

izipWith4 :: (Int -> a -> b -> c -> d -> e) -> Vector a -> Vector b -> Vector c -> Vector d -> Vector e
izipWith4 = G.izipWith4

zipWith4 :: (a -> b -> c -> d -> e) -> Vector a -> Vector b -> Vector c -> Vector d -> Vector e
zipWith4 = G.zipWith4

zip4 :: Vector a -> Vector b -> Vector c -> Vector d -> Vector (a, b, c, d)
zip4 = G.zip4

unzip4 :: Vector (a, b, c, d) -> (Vector a, Vector b, Vector c, Vector d)
unzip4 = G.unzip4

izipWith5 :: (Int -> a -> b -> c -> d -> e -> f) -> Vector a -> Vector b -> Vector c -> Vector d -> Vector e -> Vector f
izipWith5 = G.izipWith5

zipWith5 :: (a -> b -> c -> d -> e -> f) -> Vector a -> Vector b -> Vector c -> Vector d -> Vector e -> Vector f
zipWith5 = G.zipWith5

zip5 :: Vector a -> Vector b -> Vector c -> Vector d -> Vector e -> Vector (a, b, c, d, e)
zip5 = G.zip5

unzip5 :: Vector (a, b, c, d, e) -> (Vector a, Vector b, Vector c, Vector d, Vector e)
unzip5 = G.unzip5

izipWith6
  :: (Int -> a -> b -> c -> d -> e -> f -> g) -> Vector a -> Vector b -> Vector c -> Vector d -> Vector e -> Vector f
  -> Vector g
izipWith6 = G.izipWith6

zipWith6
  :: (a -> b -> c -> d -> e -> f -> g) -> Vector a -> Vector b -> Vector c -> Vector d -> Vector e -> Vector f
  -> Vector g
zipWith6 = G.zipWith6

zip6 :: Vector a -> Vector b -> Vector c -> Vector d -> Vector e -> Vector f -> Vector (a, b, c, d, e, f)
zip6 = G.zip6

unzip6 :: Vector (a, b, c, d, e, f) -> (Vector a, Vector b, Vector c, Vector d, Vector e, Vector f)
unzip6 = G.unzip6

izipWithM :: Monad m => (Int -> a -> b -> m c) -> Vector a -> Vector b -> m (Vector c)
izipWithM = G.izipWithM

zipWithM :: Monad m => (a -> b -> m c) -> Vector a -> Vector b -> m (Vector c)
zipWithM = G.zipWithM

izipWithM_ :: Monad m => (Int -> a -> b -> m c) -> Vector a -> Vector b -> m ()
izipWithM_ = G.izipWithM_

zipWithM_ :: Monad m => (a -> b -> m c) -> Vector a -> Vector b -> m ()
zipWithM_ = G.zipWithM_
