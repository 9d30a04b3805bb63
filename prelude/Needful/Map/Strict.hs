-- | The functions that store a value in a map, in the versions that evaluate it first.
module Needful.Map.Strict
  ( singleton, insert, insertWith, insertWithKey, insertLookupWithKey, adjust, adjustWithKey
  , update, updateWithKey, updateLookupWithKey, alter, alterF
  , updateAt, updateMin, updateMax, updateMinWithKey, updateMaxWithKey
  , unionWith, unionWithKey, unionsWith, differenceWith, differenceWithKey
  , intersectionWith, intersectionWithKey, mergeWithKey
  , map, mapWithKey, traverseWithKey, traverseMaybeWithKey, mapAccum, mapAccumWithKey, mapAccumRWithKey, mapKeysWith
  , mapMaybe, mapMaybeWithKey, mapEither, mapEitherWithKey, fromSet, fromList, fromListWith, fromListWithKey
  , fromAscList, fromAscListWith, fromAscListWithKey, fromDistinctAscList
  , fromDescList, fromDescListWith, fromDescListWithKey, fromDistinctDescList
  ) where

import qualified Data.Map.Lazy as Lazy
import Needful.Forced
import Needful.Map.Runs
import Needful.Map.Tree (Map (..), balanceLeft, balanceRight)
import Needful.Set.Type (Set (..))
import Prelude hiding (map)

forceValues :: Map k a -> Map k a
forceValues m = mapWithKey (\_ x -> x) m

singleton :: k -> a -> Map k a
singleton k !x = Lazy.singleton k x

insert :: Ord k => k -> a -> Map k a -> Map k a
insert key !new m = Lazy.insert key new m

insertWith :: Ord k => (a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWith _ !key new Nil = singleton key new
insertWith f !key new (Branch n k x l r) = case compare key k of
  LT -> balanceLeft k x (insertWith f key new l) r
  GT -> balanceRight k x l (insertWith f key new r)
  EQ -> let !combined = f new x in Branch n key combined l r

insertWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWithKey f !key new m = insertWith (f key) key new m

insertLookupWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> (Maybe a, Map k a)
insertLookupWithKey f !key new !m = let !changed = insertWithKey f key new m in (Lazy.lookup key m, changed)

adjust :: Ord k => (a -> a) -> k -> Map k a -> Map k a
adjust f key m = adjustWithKey (\_ x -> f x) key m

adjustWithKey :: Ord k => (k -> a -> a) -> k -> Map k a -> Map k a
adjustWithKey f key m = Lazy.updateWithKey (\k x -> Just $! f k x) key m

update :: Ord k => (a -> Maybe a) -> k -> Map k a -> Map k a
update f key m = Lazy.update (forceJust . f) key m

updateWithKey :: Ord k => (k -> a -> Maybe a) -> k -> Map k a -> Map k a
updateWithKey f key m = Lazy.updateWithKey (\k x -> forceJust (f k x)) key m

updateLookupWithKey :: Ord k => (k -> a -> Maybe a) -> k -> Map k a -> (Maybe a, Map k a)
updateLookupWithKey f key m = Lazy.updateLookupWithKey (\k x -> forceJust (f k x)) key m

alter :: Ord k => (Maybe a -> Maybe a) -> k -> Map k a -> Map k a
alter f key m = Lazy.alter (forceJust . f) key m

alterF :: (Ord k, Functor f) => (Maybe a -> f (Maybe a)) -> k -> Map k a -> f (Map k a)
alterF f key m = Lazy.alterF (fmap forceJust . f) key m

updateAt :: (k -> a -> Maybe a) -> Int -> Map k a -> Map k a
updateAt f i m = Lazy.updateAt (\k x -> forceJust (f k x)) i m

updateMin :: (a -> Maybe a) -> Map k a -> Map k a
updateMin f m = Lazy.updateMin (forceJust . f) m

updateMax :: (a -> Maybe a) -> Map k a -> Map k a
updateMax f m = Lazy.updateMax (forceJust . f) m

updateMinWithKey :: (k -> a -> Maybe a) -> Map k a -> Map k a
updateMinWithKey f m = Lazy.updateMinWithKey (\k x -> forceJust (f k x)) m

updateMaxWithKey :: (k -> a -> Maybe a) -> Map k a -> Map k a
updateMaxWithKey f m = Lazy.updateMaxWithKey (\k x -> forceJust (f k x)) m

unionWith :: Ord k => (a -> a -> a) -> Map k a -> Map k a -> Map k a
unionWith f m1 m2 = Lazy.mergeWithKey (\_ x y -> Just $! f x y) id id m1 m2

unionWithKey :: Ord k => (k -> a -> a -> a) -> Map k a -> Map k a -> Map k a
unionWithKey f m1 m2 = Lazy.mergeWithKey (\k x y -> Just $! f k x y) id id m1 m2

unionsWith :: (Foldable f, Ord k) => (a -> a -> a) -> f (Map k a) -> Map k a
unionsWith f ms = foldl' (unionWith f) Nil ms

differenceWith :: Ord k => (a -> b -> Maybe a) -> Map k a -> Map k b -> Map k a
differenceWith f m1 m2 = differenceWithKey (\_ x y -> f x y) m1 m2

differenceWithKey :: Ord k => (k -> a -> b -> Maybe a) -> Map k a -> Map k b -> Map k a
differenceWithKey f m1 m2 = mergeWithKey f id (const Nil) m1 m2

intersectionWith :: Ord k => (a -> b -> c) -> Map k a -> Map k b -> Map k c
intersectionWith f m1 m2 = forceValues (Lazy.intersectionWith f m1 m2)

intersectionWithKey :: Ord k => (k -> a -> b -> c) -> Map k a -> Map k b -> Map k c
intersectionWithKey f m1 m2 = forceValues (Lazy.intersectionWithKey f m1 m2)

mergeWithKey
  :: Ord k
  => (k -> a -> b -> Maybe c) -> (Map k a -> Map k c) -> (Map k b -> Map k c) -> Map k a -> Map k b -> Map k c
mergeWithKey both onlyLeft onlyRight m1 m2 =
  Lazy.mergeWithKey (\k x y -> forceJust (both k x y)) onlyLeft onlyRight m1 m2

map :: (a -> b) -> Map k a -> Map k b
map f m = mapWithKey (\_ x -> f x) m

mapWithKey :: (k -> a -> b) -> Map k a -> Map k b
mapWithKey _ Nil = Nil
mapWithKey f (Branch n k x l r) = let !y = f k x in Branch n k y (mapWithKey f l) (mapWithKey f r)

traverseWithKey :: Applicative t => (k -> a -> t b) -> Map k a -> t (Map k b)
traverseWithKey f m = fmap forceValues (Lazy.traverseWithKey f m)

traverseMaybeWithKey :: Applicative f => (k -> a -> f (Maybe b)) -> Map k a -> f (Map k b)
traverseMaybeWithKey f m = fmap forceValues (Lazy.traverseMaybeWithKey f m)

mapAccum :: (s -> a -> (s, b)) -> s -> Map k a -> (s, Map k b)
mapAccum f s m = mapAccumWithKey (\before _ x -> f before x) s m

mapAccumWithKey :: (s -> k -> a -> (s, b)) -> s -> Map k a -> (s, Map k b)
mapAccumWithKey f s m = forceMapped (Lazy.mapAccumWithKey f s m)

mapAccumRWithKey :: (s -> k -> a -> (s, b)) -> s -> Map k a -> (s, Map k b)
mapAccumRWithKey f s m = forceMapped (Lazy.mapAccumRWithKey f s m)

forceMapped :: (s, Map k b) -> (s, Map k b)
forceMapped (s, m) = (,) s $! forceValues m

mapKeysWith :: Ord j => (a -> a -> a) -> (k -> j) -> Map k a -> Map j a
mapKeysWith combine f m = fromListWith combine [(f k, x) | (k, x) <- Lazy.toList m]

mapMaybe :: (a -> Maybe b) -> Map k a -> Map k b
mapMaybe f m = Lazy.mapMaybe (forceJust . f) m

mapMaybeWithKey :: (k -> a -> Maybe b) -> Map k a -> Map k b
mapMaybeWithKey f m = Lazy.mapMaybeWithKey (\k x -> forceJust (f k x)) m

mapEither :: (a -> Either b c) -> Map k a -> (Map k b, Map k c)
mapEither f m = Lazy.mapEither (forceEither . f) m

mapEitherWithKey :: (k -> a -> Either b c) -> Map k a -> (Map k b, Map k c)
mapEitherWithKey f m = Lazy.mapEitherWithKey (\k x -> forceEither (f k x)) m

fromSet :: (k -> a) -> Set k -> Map k a
fromSet f (Set s) = mapWithKey (\k _ -> f k) s

fromList :: Ord k => [(k, a)] -> Map k a
fromList entries = Lazy.fromList (forceEntries entries)

fromListWith :: Ord k => (a -> a -> a) -> [(k, a)] -> Map k a
fromListWith f entries = foldl' (\m (k, x) -> insertWith f k x m) Nil entries

fromListWithKey :: Ord k => (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromListWithKey f entries = foldl' (\m (k, x) -> insertWithKey f k x m) Nil entries

fromAscList :: Eq k => [(k, a)] -> Map k a
fromAscList entries = Lazy.fromAscList (forceEntries entries)

fromAscListWith :: Eq k => (a -> a -> a) -> [(k, a)] -> Map k a
fromAscListWith f entries = fromAscListWithKey (const f) entries

fromAscListWithKey :: Eq k => (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromAscListWithKey f entries = fromDistinctAscList (combineRuns ($!) f entries)

fromDistinctAscList :: [(k, a)] -> Map k a
fromDistinctAscList entries = Lazy.fromDistinctAscList (forceEntries entries)

fromDescList :: Eq k => [(k, a)] -> Map k a
fromDescList entries = Lazy.fromDescList (forceEntries entries)

fromDescListWith :: Eq k => (a -> a -> a) -> [(k, a)] -> Map k a
fromDescListWith f entries = fromDescListWithKey (const f) entries

fromDescListWithKey :: Eq k => (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromDescListWithKey f entries = fromDistinctDescList (combineRuns ($!) f entries)

fromDistinctDescList :: [(k, a)] -> Map k a
fromDistinctDescList entries = Lazy.fromDistinctDescList (forceEntries entries)
