-- | The functions that store a value in an IntMap, in the versions that evaluate it first.
module Needful.IntMap.Strict where

import qualified Data.Map.Strict as Map
import Needful.IntMap.Entry (lookup)
import Needful.IntMap.Type
import Needful.IntSet.Type (IntSet (..))
import Prelude hiding (lookup, map)

singleton :: Key -> a -> IntMap a
singleton key x = IntMap (Map.singleton key x)

insert :: Key -> a -> IntMap a -> IntMap a
insert key x (IntMap m) = IntMap (Map.insert key x m)

insertWith :: (a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
insertWith f key x (IntMap m) = IntMap (Map.insertWith f key x m)

insertWithKey :: (Key -> a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
insertWithKey f key x (IntMap m) = IntMap (Map.insertWithKey f key x m)

insertLookupWithKey :: (Key -> a -> a -> a) -> Key -> a -> IntMap a -> (Maybe a, IntMap a)
insertLookupWithKey f key x (IntMap m) = fmap IntMap (Map.insertLookupWithKey f key x m)

adjust :: (a -> a) -> Key -> IntMap a -> IntMap a
adjust f key (IntMap m) = IntMap (Map.adjust f key m)

adjustWithKey :: (Key -> a -> a) -> Key -> IntMap a -> IntMap a
adjustWithKey f key (IntMap m) = IntMap (Map.adjustWithKey f key m)

update :: (a -> Maybe a) -> Key -> IntMap a -> IntMap a
update f key (IntMap m) = IntMap (Map.update f key m)

updateWithKey :: (Key -> a -> Maybe a) -> Key -> IntMap a -> IntMap a
updateWithKey f key (IntMap m) = IntMap (Map.updateWithKey f key m)

updateLookupWithKey :: (Key -> a -> Maybe a) -> Key -> IntMap a -> (Maybe a, IntMap a)
updateLookupWithKey f !key !m = (,) (lookup key m) $! updateWithKey f key m

alter :: (Maybe a -> Maybe a) -> Key -> IntMap a -> IntMap a
alter f key (IntMap m) = IntMap (Map.alter f key m)

alterF :: Functor f => (Maybe a -> f (Maybe a)) -> Key -> IntMap a -> f (IntMap a)
alterF f key (IntMap m) = fmap IntMap (Map.alterF f key m)

updateMin :: (a -> Maybe a) -> IntMap a -> IntMap a
updateMin f (IntMap m) = IntMap (Map.updateMin f m)

updateMax :: (a -> Maybe a) -> IntMap a -> IntMap a
updateMax f (IntMap m) = IntMap (Map.updateMax f m)

updateMinWithKey :: (Key -> a -> Maybe a) -> IntMap a -> IntMap a
updateMinWithKey f (IntMap m) = IntMap (Map.updateMinWithKey f m)

updateMaxWithKey :: (Key -> a -> Maybe a) -> IntMap a -> IntMap a
updateMaxWithKey f (IntMap m) = IntMap (Map.updateMaxWithKey f m)

unionWith :: (a -> a -> a) -> IntMap a -> IntMap a -> IntMap a
unionWith f (IntMap m1) (IntMap m2) = IntMap (Map.unionWith f m1 m2)

unionWithKey :: (Key -> a -> a -> a) -> IntMap a -> IntMap a -> IntMap a
unionWithKey f (IntMap m1) (IntMap m2) = IntMap (Map.unionWithKey f m1 m2)

unionsWith :: Foldable f => (a -> a -> a) -> f (IntMap a) -> IntMap a
unionsWith f ms = foldl' (unionWith f) (IntMap Map.empty) ms

differenceWith :: (a -> b -> Maybe a) -> IntMap a -> IntMap b -> IntMap a
differenceWith f (IntMap m1) (IntMap m2) = IntMap (Map.differenceWith f m1 m2)

differenceWithKey :: (Key -> a -> b -> Maybe a) -> IntMap a -> IntMap b -> IntMap a
differenceWithKey f (IntMap m1) (IntMap m2) = IntMap (Map.differenceWithKey f m1 m2)

intersectionWith :: (a -> b -> c) -> IntMap a -> IntMap b -> IntMap c
intersectionWith f (IntMap m1) (IntMap m2) = IntMap (Map.intersectionWith f m1 m2)

intersectionWithKey :: (Key -> a -> b -> c) -> IntMap a -> IntMap b -> IntMap c
intersectionWithKey f (IntMap m1) (IntMap m2) = IntMap (Map.intersectionWithKey f m1 m2)

mergeWithKey
  :: (Key -> a -> b -> Maybe c) -> (IntMap a -> IntMap c) -> (IntMap b -> IntMap c) -> IntMap a -> IntMap b -> IntMap c
mergeWithKey f onlyLeft onlyRight (IntMap m1) (IntMap m2) =
  IntMap (Map.mergeWithKey f (asMap . onlyLeft . IntMap) (asMap . onlyRight . IntMap) m1 m2)

map :: (a -> b) -> IntMap a -> IntMap b
map f (IntMap m) = IntMap (Map.map f m)

mapWithKey :: (Key -> a -> b) -> IntMap a -> IntMap b
mapWithKey f (IntMap m) = IntMap (Map.mapWithKey f m)

traverseWithKey :: Applicative t => (Key -> a -> t b) -> IntMap a -> t (IntMap b)
traverseWithKey f (IntMap m) = fmap IntMap (Map.traverseWithKey f m)

traverseMaybeWithKey :: Applicative f => (Key -> a -> f (Maybe b)) -> IntMap a -> f (IntMap b)
traverseMaybeWithKey f (IntMap m) = fmap IntMap (Map.traverseMaybeWithKey f m)

mapAccum :: (s -> a -> (s, b)) -> s -> IntMap a -> (s, IntMap b)
mapAccum f s (IntMap m) = fmap IntMap (Map.mapAccum f s m)

mapAccumWithKey :: (s -> Key -> a -> (s, b)) -> s -> IntMap a -> (s, IntMap b)
mapAccumWithKey f s (IntMap m) = fmap IntMap (Map.mapAccumWithKey f s m)

mapAccumRWithKey :: (s -> Key -> a -> (s, b)) -> s -> IntMap a -> (s, IntMap b)
mapAccumRWithKey f s (IntMap m) = fmap IntMap (Map.mapAccumRWithKey f s m)

mapKeysWith :: (a -> a -> a) -> (Key -> Key) -> IntMap a -> IntMap a
mapKeysWith f g (IntMap m) = IntMap (Map.mapKeysWith f g m)

mapMaybe :: (a -> Maybe b) -> IntMap a -> IntMap b
mapMaybe f (IntMap m) = IntMap (Map.mapMaybe f m)

mapMaybeWithKey :: (Key -> a -> Maybe b) -> IntMap a -> IntMap b
mapMaybeWithKey f (IntMap m) = IntMap (Map.mapMaybeWithKey f m)

mapEither :: (a -> Either b c) -> IntMap a -> (IntMap b, IntMap c)
mapEither f (IntMap m) = both (Map.mapEither f m)

mapEitherWithKey :: (Key -> a -> Either b c) -> IntMap a -> (IntMap b, IntMap c)
mapEitherWithKey f (IntMap m) = both (Map.mapEitherWithKey f m)

fromSet :: (Key -> a) -> IntSet -> IntMap a
fromSet f (IntSet s) = IntMap (Map.fromSet f s)

fromList :: [(Key, a)] -> IntMap a
fromList entries = IntMap (Map.fromList entries)

fromListWith :: (a -> a -> a) -> [(Key, a)] -> IntMap a
fromListWith f entries = IntMap (Map.fromListWith f entries)

fromListWithKey :: (Key -> a -> a -> a) -> [(Key, a)] -> IntMap a
fromListWithKey f entries = IntMap (Map.fromListWithKey f entries)

fromAscList :: [(Key, a)] -> IntMap a
fromAscList entries = IntMap (Map.fromAscList entries)

fromAscListWith :: (a -> a -> a) -> [(Key, a)] -> IntMap a
fromAscListWith f entries = IntMap (Map.fromAscListWith f entries)

fromAscListWithKey :: (Key -> a -> a -> a) -> [(Key, a)] -> IntMap a
fromAscListWithKey f entries = IntMap (Map.fromAscListWithKey f entries)

fromDistinctAscList :: [(Key, a)] -> IntMap a
fromDistinctAscList entries = IntMap (Map.fromDistinctAscList entries)
