-- | Arrays of numbers, characters, Booleans and tuples of them, indexed from 0. The elements are evaluated and packed.
module Data.Vector.Unboxed
  ( Vector, MVector, Unbox, convert, length, null, (!), unsafeIndex, (!?), head, last, unsafeHead, unsafeLast, indexM
  , unsafeIndexM, headM, lastM, unsafeHeadM, unsafeLastM, toList, slice, unsafeSlice, take, drop, unsafeTake, unsafeDrop
  , init, tail, unsafeInit, unsafeTail, splitAt, uncons, unsnoc, takeWhile, dropWhile, span, break, groupBy, group, elem
  , notElem, any, all, and, or, find, findIndex, findIndexR, elemIndex, eqBy, cmpBy, empty, singleton, replicate
  , generate, iterateN, unfoldr, unfoldrN, unfoldrExactN, constructN, constructrN, enumFromN, enumFromStepN, enumFromTo
  , enumFromThenTo, fromList, fromListN, cons, snoc, (++), concat, concatMap, force, replicateM, generateM, iterateNM
  , unfoldrM, unfoldrNM, unfoldrExactNM, create, createT, modify, freeze, unsafeFreeze, thaw, unsafeThaw, copy
  , unsafeCopy, map, imap, indexed, reverse, backpermute, unsafeBackpermute, mapM, imapM, forM, iforM, imapMaybe
  , mapMaybe, filter, ifilter, uniq, findIndices, elemIndices, imapMaybeM, mapMaybeM, filterM, partitionWith, partition
  , unstablePartition, iscanl, iscanl', iscanr, iscanr', scanl, scanl', prescanl, prescanl', postscanl, postscanl'
  , scanr, scanr', prescanr, prescanr', postscanr, postscanr', scanl1, scanl1', scanr1, scanr1', accum, unsafeAccum
  , (//), unsafeUpd, update, unsafeUpdate, update_, unsafeUpdate_, accumulate, unsafeAccumulate, accumulate_
  , unsafeAccumulate_, ifoldl, ifoldl', ifoldr, ifoldr', foldl, foldl', foldr, foldr', foldl1, foldl1', foldr1, foldr1'
  , foldMap, foldMap', sum, product, maximum, minimum, maximumBy, minimumBy, maximumOn, minimumOn, maxIndex, minIndex
  , maxIndexBy, minIndexBy, mapM_, imapM_, forM_, iforM_, ifoldM, ifoldM', ifoldM_, ifoldM'_, foldM, foldM', foldM_
  , foldM'_, fold1M, fold1M', fold1M_, fold1M'_, izipWith, zipWith, izipWith3, zipWith3, izipWith4, zipWith4, izipWith5
  , zipWith5, izipWith6, zipWith6, izipWithM, zipWithM, izipWithM_, zipWithM_, zip, unzip, zip3, unzip3, zip4, unzip4
  , zip5, unzip5, zip6, unzip6
  ) where

import Data.Vector.Generic (convert)
import qualified Data.Vector.Generic as G
import Needful.Base (ST)
import Needful.PrimMonad
import Needful.Vector.Columns
import Needful.Vector.Unbox (Unbox)
import Needful.Vector.Unboxed

infixl 9 !, !?
infixr 5 ++
infix 4 `elem`, `notElem`

length :: Unbox a => Vector a -> Int
length = G.length

null :: Unbox a => Vector a -> Bool
null = G.null

(!), unsafeIndex :: Unbox a => Vector a -> Int -> a
(!) = (G.!)
unsafeIndex = G.unsafeIndex

(!?) :: Unbox a => Vector a -> Int -> Maybe a
(!?) = (G.!?)

head, last, unsafeHead, unsafeLast :: Unbox a => Vector a -> a
head = G.head
last = G.last
unsafeHead = G.unsafeHead
unsafeLast = G.unsafeLast

indexM, unsafeIndexM :: (Unbox a, Monad m) => Vector a -> Int -> m a
indexM = G.indexM
unsafeIndexM = G.unsafeIndexM

headM, lastM, unsafeHeadM, unsafeLastM :: (Unbox a, Monad m) => Vector a -> m a
headM = G.headM
lastM = G.lastM
unsafeHeadM = G.unsafeHeadM
unsafeLastM = G.unsafeLastM

toList :: Unbox a => Vector a -> [a]
toList = G.toList

slice, unsafeSlice :: Unbox a => Int -> Int -> Vector a -> Vector a
slice = G.slice
unsafeSlice = G.unsafeSlice

take, drop, unsafeTake, unsafeDrop :: Unbox a => Int -> Vector a -> Vector a
take = G.take
drop = G.drop
unsafeTake = G.unsafeTake
unsafeDrop = G.unsafeDrop

init, tail, unsafeInit, unsafeTail, force, reverse :: Unbox a => Vector a -> Vector a
init = G.init
tail = G.tail
unsafeInit = G.unsafeInit
unsafeTail = G.unsafeTail
force = G.force
reverse = G.reverse

splitAt :: Unbox a => Int -> Vector a -> (Vector a, Vector a)
splitAt = G.splitAt

uncons :: Unbox a => Vector a -> Maybe (a, Vector a)
uncons = G.uncons

unsnoc :: Unbox a => Vector a -> Maybe (Vector a, a)
unsnoc = G.unsnoc

takeWhile, dropWhile, filter :: Unbox a => (a -> Bool) -> Vector a -> Vector a
takeWhile = G.takeWhile
dropWhile = G.dropWhile
filter = G.filter

span, break, partition, unstablePartition :: Unbox a => (a -> Bool) -> Vector a -> (Vector a, Vector a)
span = G.span
break = G.break
partition = G.partition
unstablePartition = G.unstablePartition

groupBy :: Unbox a => (a -> a -> Bool) -> Vector a -> [Vector a]
groupBy = G.groupBy

group :: (Unbox a, Eq a) => Vector a -> [Vector a]
group = G.group

elem, notElem :: (Unbox a, Eq a) => a -> Vector a -> Bool
elem = G.elem
notElem = G.notElem

any, all :: Unbox a => (a -> Bool) -> Vector a -> Bool
any = G.any
all = G.all

and, or :: Vector Bool -> Bool
and = G.and
or = G.or

find :: Unbox a => (a -> Bool) -> Vector a -> Maybe a
find = G.find

findIndex, findIndexR :: Unbox a => (a -> Bool) -> Vector a -> Maybe Int
findIndex = G.findIndex
findIndexR = G.findIndexR

elemIndex :: (Unbox a, Eq a) => a -> Vector a -> Maybe Int
elemIndex = G.elemIndex

eqBy :: (Unbox a, Unbox b) => (a -> b -> Bool) -> Vector a -> Vector b -> Bool
eqBy = G.eqBy

cmpBy :: (Unbox a, Unbox b) => (a -> b -> Ordering) -> Vector a -> Vector b -> Ordering
cmpBy = G.cmpBy

empty :: Unbox a => Vector a
empty = G.empty

singleton :: Unbox a => a -> Vector a
singleton = G.singleton

replicate :: Unbox a => Int -> a -> Vector a
replicate = G.replicate

generate :: Unbox a => Int -> (Int -> a) -> Vector a
generate = G.generate

iterateN :: Unbox a => Int -> (a -> a) -> a -> Vector a
iterateN = G.iterateN

unfoldr :: Unbox a => (b -> Maybe (a, b)) -> b -> Vector a
unfoldr = G.unfoldr

unfoldrN :: Unbox a => Int -> (b -> Maybe (a, b)) -> b -> Vector a
unfoldrN = G.unfoldrN

unfoldrExactN :: Unbox a => Int -> (b -> (a, b)) -> b -> Vector a
unfoldrExactN = G.unfoldrExactN

constructN, constructrN :: Unbox a => Int -> (Vector a -> a) -> Vector a
constructN = G.constructN
constructrN = G.constructrN

enumFromN :: (Unbox a, Num a) => a -> Int -> Vector a
enumFromN = G.enumFromN

enumFromStepN :: (Unbox a, Num a) => a -> a -> Int -> Vector a
enumFromStepN = G.enumFromStepN

enumFromTo :: (Unbox a, Enum a) => a -> a -> Vector a
enumFromTo = G.enumFromTo

enumFromThenTo :: (Unbox a, Enum a) => a -> a -> a -> Vector a
enumFromThenTo = G.enumFromThenTo

fromList :: Unbox a => [a] -> Vector a
fromList = G.fromList

fromListN :: Unbox a => Int -> [a] -> Vector a
fromListN = G.fromListN

cons :: Unbox a => a -> Vector a -> Vector a
cons = G.cons

snoc :: Unbox a => Vector a -> a -> Vector a
snoc = G.snoc

(++) :: Unbox a => Vector a -> Vector a -> Vector a
(++) = (G.++)

concat :: Unbox a => [Vector a] -> Vector a
concat = G.concat

concatMap :: (Unbox a, Unbox b) => (a -> Vector b) -> Vector a -> Vector b
concatMap = G.concatMap

replicateM :: (Monad m, Unbox a) => Int -> m a -> m (Vector a)
replicateM = G.replicateM

generateM :: (Monad m, Unbox a) => Int -> (Int -> m a) -> m (Vector a)
generateM = G.generateM

iterateNM :: (Monad m, Unbox a) => Int -> (a -> m a) -> a -> m (Vector a)
iterateNM = G.iterateNM

unfoldrM :: (Monad m, Unbox a) => (b -> m (Maybe (a, b))) -> b -> m (Vector a)
unfoldrM = G.unfoldrM

unfoldrNM :: (Monad m, Unbox a) => Int -> (b -> m (Maybe (a, b))) -> b -> m (Vector a)
unfoldrNM = G.unfoldrNM

unfoldrExactNM :: (Monad m, Unbox a) => Int -> (b -> m (a, b)) -> b -> m (Vector a)
unfoldrExactNM = G.unfoldrExactNM

create :: Unbox a => (forall s. ST s (MVector s a)) -> Vector a
create = G.create

createT :: (Traversable f, Unbox a) => (forall s. ST s (f (MVector s a))) -> f (Vector a)
createT = G.createT

modify :: Unbox a => (forall s. MVector s a -> ST s ()) -> Vector a -> Vector a
modify = G.modify

freeze, unsafeFreeze :: (PrimMonad m, Unbox a) => MVector (PrimState m) a -> m (Vector a)
freeze = G.freeze
unsafeFreeze = G.unsafeFreeze

thaw, unsafeThaw :: (PrimMonad m, Unbox a) => Vector a -> m (MVector (PrimState m) a)
thaw = G.thaw
unsafeThaw = G.unsafeThaw

copy, unsafeCopy :: (PrimMonad m, Unbox a) => MVector (PrimState m) a -> Vector a -> m ()
copy = G.copy
unsafeCopy = G.unsafeCopy

map :: (Unbox a, Unbox b) => (a -> b) -> Vector a -> Vector b
map = G.map

imap :: (Unbox a, Unbox b) => (Int -> a -> b) -> Vector a -> Vector b
imap = G.imap

indexed :: Unbox a => Vector a -> Vector (Int, a)
indexed = G.indexed

backpermute, unsafeBackpermute :: Unbox a => Vector a -> Vector Int -> Vector a
backpermute = G.backpermute
unsafeBackpermute = G.unsafeBackpermute

mapM :: (Monad m, Unbox a, Unbox b) => (a -> m b) -> Vector a -> m (Vector b)
mapM = G.mapM

imapM :: (Monad m, Unbox a, Unbox b) => (Int -> a -> m b) -> Vector a -> m (Vector b)
imapM = G.imapM

forM :: (Monad m, Unbox a, Unbox b) => Vector a -> (a -> m b) -> m (Vector b)
forM = G.forM

iforM :: (Monad m, Unbox a, Unbox b) => Vector a -> (Int -> a -> m b) -> m (Vector b)
iforM = G.iforM

imapMaybe :: (Unbox a, Unbox b) => (Int -> a -> Maybe b) -> Vector a -> Vector b
imapMaybe = G.imapMaybe

mapMaybe :: (Unbox a, Unbox b) => (a -> Maybe b) -> Vector a -> Vector b
mapMaybe = G.mapMaybe

ifilter :: Unbox a => (Int -> a -> Bool) -> Vector a -> Vector a
ifilter = G.ifilter

uniq :: (Unbox a, Eq a) => Vector a -> Vector a
uniq = G.uniq

findIndices :: Unbox a => (a -> Bool) -> Vector a -> Vector Int
findIndices = G.findIndices

elemIndices :: (Unbox a, Eq a) => a -> Vector a -> Vector Int
elemIndices = G.elemIndices

imapMaybeM :: (Monad m, Unbox a, Unbox b) => (Int -> a -> m (Maybe b)) -> Vector a -> m (Vector b)
imapMaybeM = G.imapMaybeM

mapMaybeM :: (Monad m, Unbox a, Unbox b) => (a -> m (Maybe b)) -> Vector a -> m (Vector b)
mapMaybeM = G.mapMaybeM

filterM :: (Monad m, Unbox a) => (a -> m Bool) -> Vector a -> m (Vector a)
filterM = G.filterM

partitionWith :: (Unbox a, Unbox b, Unbox c) => (a -> Either b c) -> Vector a -> (Vector b, Vector c)
partitionWith = G.partitionWith

iscanl, iscanl' :: (Unbox a, Unbox b) => (Int -> a -> b -> a) -> a -> Vector b -> Vector a
iscanl = G.iscanl
iscanl' = G.iscanl'

iscanr, iscanr' :: (Unbox a, Unbox b) => (Int -> a -> b -> b) -> b -> Vector a -> Vector b
iscanr = G.iscanr
iscanr' = G.iscanr'

scanl, scanl', prescanl, prescanl', postscanl, postscanl'
  :: (Unbox a, Unbox b) => (a -> b -> a) -> a -> Vector b -> Vector a
scanl = G.scanl
scanl' = G.scanl'
prescanl = G.prescanl
prescanl' = G.prescanl'
postscanl = G.postscanl
postscanl' = G.postscanl'

scanr, scanr', prescanr, prescanr', postscanr, postscanr'
  :: (Unbox a, Unbox b) => (a -> b -> b) -> b -> Vector a -> Vector b
scanr = G.scanr
scanr' = G.scanr'
prescanr = G.prescanr
prescanr' = G.prescanr'
postscanr = G.postscanr
postscanr' = G.postscanr'

scanl1, scanl1', scanr1, scanr1' :: Unbox a => (a -> a -> a) -> Vector a -> Vector a
scanl1 = G.scanl1
scanl1' = G.scanl1'
scanr1 = G.scanr1
scanr1' = G.scanr1'

accum, unsafeAccum :: Unbox a => (a -> b -> a) -> Vector a -> [(Int, b)] -> Vector a
accum = G.accum
unsafeAccum = G.unsafeAccum

(//), unsafeUpd :: Unbox a => Vector a -> [(Int, a)] -> Vector a
(//) = (G.//)
unsafeUpd = G.unsafeUpd

update, unsafeUpdate :: Unbox a => Vector a -> Vector (Int, a) -> Vector a
update = G.update
unsafeUpdate = G.unsafeUpdate

update_, unsafeUpdate_ :: Unbox a => Vector a -> Vector Int -> Vector a -> Vector a
update_ = G.update_
unsafeUpdate_ = G.unsafeUpdate_

accumulate, unsafeAccumulate :: (Unbox a, Unbox b) => (a -> b -> a) -> Vector a -> Vector (Int, b) -> Vector a
accumulate = G.accumulate
unsafeAccumulate = G.unsafeAccumulate

accumulate_, unsafeAccumulate_ :: (Unbox a, Unbox b) => (a -> b -> a) -> Vector a -> Vector Int -> Vector b -> Vector a
accumulate_ = G.accumulate_
unsafeAccumulate_ = G.unsafeAccumulate_

ifoldl, ifoldl' :: Unbox b => (a -> Int -> b -> a) -> a -> Vector b -> a
ifoldl = G.ifoldl
ifoldl' = G.ifoldl'

ifoldr, ifoldr' :: Unbox a => (Int -> a -> b -> b) -> b -> Vector a -> b
ifoldr = G.ifoldr
ifoldr' = G.ifoldr'

foldl, foldl' :: Unbox b => (a -> b -> a) -> a -> Vector b -> a
foldl = G.foldl
foldl' = G.foldl'

foldr, foldr' :: Unbox a => (a -> b -> b) -> b -> Vector a -> b
foldr = G.foldr
foldr' = G.foldr'

foldl1, foldl1', foldr1, foldr1' :: Unbox a => (a -> a -> a) -> Vector a -> a
foldl1 = G.foldl1
foldl1' = G.foldl1'
foldr1 = G.foldr1
foldr1' = G.foldr1'

foldMap, foldMap' :: (Monoid m, Unbox a) => (a -> m) -> Vector a -> m
foldMap = G.foldMap
foldMap' = G.foldMap'

sum, product :: (Unbox a, Num a) => Vector a -> a
sum = G.sum
product = G.product

maximum, minimum :: (Unbox a, Ord a) => Vector a -> a
maximum = G.maximum
minimum = G.minimum

maximumBy, minimumBy :: Unbox a => (a -> a -> Ordering) -> Vector a -> a
maximumBy = G.maximumBy
minimumBy = G.minimumBy

maximumOn, minimumOn :: (Ord b, Unbox a) => (a -> b) -> Vector a -> a
maximumOn = G.maximumOn
minimumOn = G.minimumOn

maxIndex, minIndex :: (Unbox a, Ord a) => Vector a -> Int
maxIndex = G.maxIndex
minIndex = G.minIndex

maxIndexBy, minIndexBy :: Unbox a => (a -> a -> Ordering) -> Vector a -> Int
maxIndexBy = G.maxIndexBy
minIndexBy = G.minIndexBy

mapM_ :: (Monad m, Unbox a) => (a -> m b) -> Vector a -> m ()
mapM_ = G.mapM_

imapM_ :: (Monad m, Unbox a) => (Int -> a -> m b) -> Vector a -> m ()
imapM_ = G.imapM_

forM_ :: (Monad m, Unbox a) => Vector a -> (a -> m b) -> m ()
forM_ = G.forM_

iforM_ :: (Monad m, Unbox a) => Vector a -> (Int -> a -> m b) -> m ()
iforM_ = G.iforM_

ifoldM, ifoldM' :: (Monad m, Unbox b) => (a -> Int -> b -> m a) -> a -> Vector b -> m a
ifoldM = G.ifoldM
ifoldM' = G.ifoldM'

ifoldM_, ifoldM'_ :: (Monad m, Unbox b) => (a -> Int -> b -> m a) -> a -> Vector b -> m ()
ifoldM_ = G.ifoldM_
ifoldM'_ = G.ifoldM'_

foldM, foldM' :: (Monad m, Unbox b) => (a -> b -> m a) -> a -> Vector b -> m a
foldM = G.foldM
foldM' = G.foldM'

foldM_, foldM'_ :: (Monad m, Unbox b) => (a -> b -> m a) -> a -> Vector b -> m ()
foldM_ = G.foldM_
foldM'_ = G.foldM'_

fold1M, fold1M' :: (Monad m, Unbox a) => (a -> a -> m a) -> Vector a -> m a
fold1M = G.fold1M
fold1M' = G.fold1M'

fold1M_, fold1M'_ :: (Monad m, Unbox a) => (a -> a -> m a) -> Vector a -> m ()
fold1M_ = G.fold1M_
fold1M'_ = G.fold1M'_

izipWith :: (Unbox a, Unbox b, Unbox c) => (Int -> a -> b -> c) -> Vector a -> Vector b -> Vector c
izipWith = G.izipWith

zipWith :: (Unbox a, Unbox b, Unbox c) => (a -> b -> c) -> Vector a -> Vector b -> Vector c
zipWith = G.zipWith

izipWith3
  :: (Unbox a, Unbox b, Unbox c, Unbox d) => (Int -> a -> b -> c -> d) -> Vector a -> Vector b -> Vector c -> Vector d
izipWith3 = G.izipWith3

zipWith3 :: (Unbox a, Unbox b, Unbox c, Unbox d) => (a -> b -> c -> d) -> Vector a -> Vector b -> Vector c -> Vector d
zipWith3 = G.zipWith3

izipWith4
  :: (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e) => (Int -> a -> b -> c -> d -> e) -> Vector a -> Vector b -> Vector c
  -> Vector d -> Vector e
izipWith4 = G.izipWith4

zipWith4
  :: (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e) => (a -> b -> c -> d -> e) -> Vector a -> Vector b -> Vector c
  -> Vector d -> Vector e
zipWith4 = G.zipWith4

izipWith5
  :: (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e, Unbox f) => (Int -> a -> b -> c -> d -> e -> f) -> Vector a
  -> Vector b -> Vector c -> Vector d -> Vector e -> Vector f
izipWith5 = G.izipWith5

zipWith5
  :: (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e, Unbox f) => (a -> b -> c -> d -> e -> f) -> Vector a -> Vector b
  -> Vector c -> Vector d -> Vector e -> Vector f
zipWith5 = G.zipWith5

izipWith6
  :: (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e, Unbox f, Unbox g) => (Int -> a -> b -> c -> d -> e -> f -> g)
  -> Vector a -> Vector b -> Vector c -> Vector d -> Vector e -> Vector f -> Vector g
izipWith6 = G.izipWith6

zipWith6
  :: (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e, Unbox f, Unbox g) => (a -> b -> c -> d -> e -> f -> g) -> Vector a
  -> Vector b -> Vector c -> Vector d -> Vector e -> Vector f -> Vector g
zipWith6 = G.zipWith6

izipWithM :: (Monad m, Unbox a, Unbox b, Unbox c) => (Int -> a -> b -> m c) -> Vector a -> Vector b -> m (Vector c)
izipWithM = G.izipWithM

zipWithM :: (Monad m, Unbox a, Unbox b, Unbox c) => (a -> b -> m c) -> Vector a -> Vector b -> m (Vector c)
zipWithM = G.zipWithM

izipWithM_ :: (Monad m, Unbox a, Unbox b) => (Int -> a -> b -> m c) -> Vector a -> Vector b -> m ()
izipWithM_ = G.izipWithM_

zipWithM_ :: (Monad m, Unbox a, Unbox b) => (a -> b -> m c) -> Vector a -> Vector b -> m ()
zipWithM_ = G.zipWithM_

zip :: Vector a -> Vector b -> Vector (a, b)
zip (Vector as) (Vector bs) = Vector (joined2 as bs)

unzip :: Vector (a, b) -> (Vector a, Vector b)
unzip (Vector r) = case columns2 r of (as, bs) -> (Vector as, Vector bs)

zip3 :: Vector a -> Vector b -> Vector c -> Vector (a, b, c)
zip3 (Vector as) (Vector bs) (Vector cs) = Vector (joined3 as bs cs)

unzip3 :: Vector (a, b, c) -> (Vector a, Vector b, Vector c)
unzip3 (Vector r) = case columns3 r of (as, bs, cs) -> (Vector as, Vector bs, Vector cs)

zip4 :: Vector a -> Vector b -> Vector c -> Vector d -> Vector (a, b, c, d)
zip4 (Vector as) (Vector bs) (Vector cs) (Vector ds) = Vector (joined4 as bs cs ds)

unzip4 :: Vector (a, b, c, d) -> (Vector a, Vector b, Vector c, Vector d)
unzip4 (Vector r) = case columns4 r of
  (as, bs, cs, ds) -> (Vector as, Vector bs, Vector cs, Vector ds)

zip5 :: Vector a -> Vector b -> Vector c -> Vector d -> Vector e -> Vector (a, b, c, d, e)
zip5 (Vector as) (Vector bs) (Vector cs) (Vector ds) (Vector es) =
  Vector (joined5 as bs cs ds es)

unzip5 :: Vector (a, b, c, d, e) -> (Vector a, Vector b, Vector c, Vector d, Vector e)
unzip5 (Vector r) = case columns5 r of
  (as, bs, cs, ds, es) -> (Vector as, Vector bs, Vector cs, Vector ds, Vector es)

zip6 :: Vector a -> Vector b -> Vector c -> Vector d -> Vector e -> Vector f -> Vector (a, b, c, d, e, f)
zip6 (Vector as) (Vector bs) (Vector cs) (Vector ds) (Vector es) (Vector fs) =
  Vector (joined6 as bs cs ds es fs)

unzip6 :: Vector (a, b, c, d, e, f) -> (Vector a, Vector b, Vector c, Vector d, Vector e, Vector f)
unzip6 (Vector r) = case columns6 r of
  (as, bs, cs, ds, es, fs) -> (Vector as, Vector bs, Vector cs, Vector ds, Vector es, Vector fs)
