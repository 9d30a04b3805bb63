-- | The operations on the whole of an IntMap: building, folding, dividing and combining.
{-# LAZY_VALUES Data.IntMap.Strict #-}
module Needful.IntMap.Whole where

import qualified Data.Foldable as Foldable
import qualified Data.Map.Lazy as Map
import Needful.IntMap.Type
import Needful.IntSet.Type (IntSet (..))
import Prelude hiding (filter, foldl, foldl', foldr, map)

infixl 9 \\

fromList :: [(Key, a)] -> IntMap a
fromList entries = IntMap (Map.fromList entries)

fromListWith :: (a -> a -> a) -> [(Key, a)] -> IntMap a
fromListWith f entries = IntMap (Map.fromListWith f entries)

fromListWithKey :: (Key -> a -> a -> a) -> [(Key, a)] -> IntMap a
fromListWithKey f entries = IntMap (Map.fromListWithKey f entries)

mapKeys :: (Key -> Key) -> IntMap a -> IntMap a
mapKeys f (IntMap m) = IntMap (Map.mapKeys f m)

mapKeysWith :: (a -> a -> a) -> (Key -> Key) -> IntMap a -> IntMap a
mapKeysWith f g (IntMap m) = IntMap (Map.mapKeysWith f g m)

fromAscList :: [(Key, a)] -> IntMap a
fromAscList entries = IntMap (Map.fromAscList entries)

fromAscListWith :: (a -> a -> a) -> [(Key, a)] -> IntMap a
fromAscListWith f entries = IntMap (Map.fromAscListWith f entries)

fromAscListWithKey :: (Key -> a -> a -> a) -> [(Key, a)] -> IntMap a
fromAscListWithKey f entries = IntMap (Map.fromAscListWithKey f entries)

fromDistinctAscList :: [(Key, a)] -> IntMap a
fromDistinctAscList entries = IntMap (Map.fromDistinctAscList entries)

{-# STRICT_TWIN foldrWithKey foldrWithKey' #-}
foldrWithKey :: (Key -> a -> b -> b) -> b -> IntMap a -> b
foldrWithKey f z (IntMap m) = Map.foldrWithKey f z m

{-# LEFT_FOLD foldlWithKey foldlWithKey' #-}
foldlWithKey :: (b -> Key -> a -> b) -> b -> IntMap a -> b
foldlWithKey f z (IntMap m) = Map.foldlWithKey f z m

foldrWithKey' :: (Key -> a -> b -> b) -> b -> IntMap a -> b
foldrWithKey' f z (IntMap m) = Map.foldrWithKey' f z m

foldlWithKey' :: (b -> Key -> a -> b) -> b -> IntMap a -> b
foldlWithKey' f z (IntMap m) = Map.foldlWithKey' f z m

foldMapWithKey :: Monoid m => (Key -> a -> m) -> IntMap a -> m
foldMapWithKey f (IntMap m) = Map.foldMapWithKey f m

{-# RIGHT_FOLD foldr #-}
{-# STRICT_TWIN foldr foldr' #-}
foldr :: (a -> b -> b) -> b -> IntMap a -> b
foldr f z (IntMap m) = Map.foldr f z m

{-# LEFT_FOLD foldl foldl' #-}
foldl :: (b -> a -> b) -> b -> IntMap a -> b
foldl f z (IntMap m) = Map.foldl f z m

foldr' :: (a -> b -> b) -> b -> IntMap a -> b
foldr' f z (IntMap m) = Map.foldr' f z m

foldl' :: (b -> a -> b) -> b -> IntMap a -> b
foldl' f z (IntMap m) = Map.foldl' f z m

keys :: IntMap a -> [Key]
keys (IntMap m) = Map.keys m

elems :: IntMap a -> [a]
elems (IntMap m) = Map.elems m

toList :: IntMap a -> [(Key, a)]
toList (IntMap m) = Map.toList m

assocs :: IntMap a -> [(Key, a)]
assocs (IntMap m) = Map.assocs m

toAscList :: IntMap a -> [(Key, a)]
toAscList (IntMap m) = Map.toAscList m

toDescList :: IntMap a -> [(Key, a)]
toDescList (IntMap m) = Map.toDescList m

map :: (a -> b) -> IntMap a -> IntMap b
map f (IntMap m) = IntMap (Map.map f m)

mapWithKey :: (Key -> a -> b) -> IntMap a -> IntMap b
mapWithKey f (IntMap m) = IntMap (Map.mapWithKey f m)

mapKeysMonotonic :: (Key -> Key) -> IntMap a -> IntMap a
mapKeysMonotonic f (IntMap m) = IntMap (Map.mapKeysMonotonic f m)

traverseWithKey :: Applicative t => (Key -> a -> t b) -> IntMap a -> t (IntMap b)
traverseWithKey f (IntMap m) = fmap IntMap (Map.traverseWithKey f m)

mapAccum :: (s -> a -> (s, b)) -> s -> IntMap a -> (s, IntMap b)
mapAccum f s (IntMap m) = fmap IntMap (Map.mapAccum f s m)

mapAccumWithKey :: (s -> Key -> a -> (s, b)) -> s -> IntMap a -> (s, IntMap b)
mapAccumWithKey f s (IntMap m) = fmap IntMap (Map.mapAccumWithKey f s m)

mapAccumRWithKey :: (s -> Key -> a -> (s, b)) -> s -> IntMap a -> (s, IntMap b)
mapAccumRWithKey f s (IntMap m) = fmap IntMap (Map.mapAccumRWithKey f s m)

filter :: (a -> Bool) -> IntMap a -> IntMap a
filter p (IntMap m) = IntMap (Map.filter p m)

filterKeys :: (Key -> Bool) -> IntMap a -> IntMap a
filterKeys p (IntMap m) = IntMap (Map.filterKeys p m)

filterWithKey :: (Key -> a -> Bool) -> IntMap a -> IntMap a
filterWithKey p (IntMap m) = IntMap (Map.filterWithKey p m)

partition :: (a -> Bool) -> IntMap a -> (IntMap a, IntMap a)
partition p (IntMap m) = both (Map.partition p m)

partitionWithKey :: (Key -> a -> Bool) -> IntMap a -> (IntMap a, IntMap a)
partitionWithKey p (IntMap m) = both (Map.partitionWithKey p m)

mapMaybe :: (a -> Maybe b) -> IntMap a -> IntMap b
mapMaybe f (IntMap m) = IntMap (Map.mapMaybe f m)

mapMaybeWithKey :: (Key -> a -> Maybe b) -> IntMap a -> IntMap b
mapMaybeWithKey f (IntMap m) = IntMap (Map.mapMaybeWithKey f m)

mapEither :: (a -> Either b c) -> IntMap a -> (IntMap b, IntMap c)
mapEither f (IntMap m) = both (Map.mapEither f m)

mapEitherWithKey :: (Key -> a -> Either b c) -> IntMap a -> (IntMap b, IntMap c)
mapEitherWithKey f (IntMap m) = both (Map.mapEitherWithKey f m)

traverseMaybeWithKey :: Applicative f => (Key -> a -> f (Maybe b)) -> IntMap a -> f (IntMap b)
traverseMaybeWithKey f (IntMap m) = fmap IntMap (Map.traverseMaybeWithKey f m)

takeWhileAntitone :: (Key -> Bool) -> IntMap a -> IntMap a
takeWhileAntitone p (IntMap m) = IntMap (Map.takeWhileAntitone p m)

dropWhileAntitone :: (Key -> Bool) -> IntMap a -> IntMap a
dropWhileAntitone p (IntMap m) = IntMap (Map.dropWhileAntitone p m)

spanAntitone :: (Key -> Bool) -> IntMap a -> (IntMap a, IntMap a)
spanAntitone p (IntMap m) = both (Map.spanAntitone p m)

split :: Key -> IntMap a -> (IntMap a, IntMap a)
split key (IntMap m) = both (Map.split key m)

splitLookup :: Key -> IntMap a -> (IntMap a, Maybe a, IntMap a)
splitLookup key (IntMap m) = case Map.splitLookup key m of
  (below, found, above) -> (IntMap below, found, IntMap above)

splitRoot :: IntMap a -> [IntMap a]
splitRoot (IntMap m) = fmap IntMap (Map.splitRoot m)

union :: IntMap a -> IntMap a -> IntMap a
union (IntMap m1) (IntMap m2) = IntMap (Map.union m1 m2)

unionWith :: (a -> a -> a) -> IntMap a -> IntMap a -> IntMap a
unionWith f (IntMap m1) (IntMap m2) = IntMap (Map.unionWith f m1 m2)

unionWithKey :: (Key -> a -> a -> a) -> IntMap a -> IntMap a -> IntMap a
unionWithKey f (IntMap m1) (IntMap m2) = IntMap (Map.unionWithKey f m1 m2)

unions :: Foldable f => f (IntMap a) -> IntMap a
unions ms = Foldable.foldl' union (IntMap Map.empty) ms

unionsWith :: Foldable f => (a -> a -> a) -> f (IntMap a) -> IntMap a
unionsWith f ms = Foldable.foldl' (unionWith f) (IntMap Map.empty) ms

difference :: IntMap a -> IntMap b -> IntMap a
difference (IntMap m1) (IntMap m2) = IntMap (Map.difference m1 m2)

(\\) :: IntMap a -> IntMap b -> IntMap a
IntMap m1 \\ IntMap m2 = IntMap (m1 Map.\\ m2)

differenceWith :: (a -> b -> Maybe a) -> IntMap a -> IntMap b -> IntMap a
differenceWith f (IntMap m1) (IntMap m2) = IntMap (Map.differenceWith f m1 m2)

differenceWithKey :: (Key -> a -> b -> Maybe a) -> IntMap a -> IntMap b -> IntMap a
differenceWithKey f (IntMap m1) (IntMap m2) = IntMap (Map.differenceWithKey f m1 m2)

symmetricDifference :: IntMap a -> IntMap a -> IntMap a
symmetricDifference (IntMap m1) (IntMap m2) = IntMap (Map.symmetricDifference m1 m2)

intersection :: IntMap a -> IntMap b -> IntMap a
intersection (IntMap m1) (IntMap m2) = IntMap (Map.intersection m1 m2)

intersectionWith :: (a -> b -> c) -> IntMap a -> IntMap b -> IntMap c
intersectionWith f (IntMap m1) (IntMap m2) = IntMap (Map.intersectionWith f m1 m2)

intersectionWithKey :: (Key -> a -> b -> c) -> IntMap a -> IntMap b -> IntMap c
intersectionWithKey f (IntMap m1) (IntMap m2) = IntMap (Map.intersectionWithKey f m1 m2)

mergeWithKey
  :: (Key -> a -> b -> Maybe c) -> (IntMap a -> IntMap c) -> (IntMap b -> IntMap c) -> IntMap a -> IntMap b -> IntMap c
mergeWithKey f onlyLeft onlyRight (IntMap m1) (IntMap m2) =
  IntMap (Map.mergeWithKey f (asMap . onlyLeft . IntMap) (asMap . onlyRight . IntMap) m1 m2)

compose :: IntMap a -> IntMap Key -> IntMap a
compose (IntMap second) (IntMap first) = IntMap (Map.compose second first)

disjoint :: IntMap a -> IntMap b -> Bool
disjoint (IntMap m1) (IntMap m2) = Map.disjoint m1 m2

isSubmapOf :: Eq a => IntMap a -> IntMap a -> Bool
isSubmapOf (IntMap m1) (IntMap m2) = Map.isSubmapOf m1 m2

isSubmapOfBy :: (a -> b -> Bool) -> IntMap a -> IntMap b -> Bool
isSubmapOfBy f (IntMap m1) (IntMap m2) = Map.isSubmapOfBy f m1 m2

isProperSubmapOf :: Eq a => IntMap a -> IntMap a -> Bool
isProperSubmapOf (IntMap m1) (IntMap m2) = Map.isProperSubmapOf m1 m2

isProperSubmapOfBy :: (a -> b -> Bool) -> IntMap a -> IntMap b -> Bool
isProperSubmapOfBy f (IntMap m1) (IntMap m2) = Map.isProperSubmapOfBy f m1 m2

keysSet :: IntMap a -> IntSet
keysSet (IntMap m) = IntSet (Map.keysSet m)

fromSet :: (Key -> a) -> IntSet -> IntMap a
fromSet f (IntSet s) = IntMap (Map.fromSet f s)

restrictKeys :: IntMap a -> IntSet -> IntMap a
restrictKeys (IntMap m) (IntSet s) = IntMap (Map.restrictKeys m s)

withoutKeys :: IntMap a -> IntSet -> IntMap a
withoutKeys (IntMap m) (IntSet s) = IntMap (Map.withoutKeys m s)
