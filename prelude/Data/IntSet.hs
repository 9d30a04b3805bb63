-- | Sets of Ints: the trie of Data.IntMap, with no values.
module Data.IntSet
  ( IntSet, Key, empty, singleton, fromList, fromAscList, fromDistinctAscList, insert, delete, alterF, member
  , notMember, lookupLT, lookupGT, lookupLE, lookupGE, null, size, isSubsetOf, isProperSubsetOf, disjoint, union
  , unions, difference, (\\), intersection, symmetricDifference, filter, takeWhileAntitone, dropWhileAntitone
  , spanAntitone, partition, split, splitMember, splitRoot, map, mapMonotonic, fold, foldr, foldl, foldr', foldl'
  , lookupMin, lookupMax, findMin, findMax, deleteMin, deleteMax, deleteFindMin, deleteFindMax, minView, maxView
  , elems, toList, toAscList, toDescList, fromRange, foldMap
  ) where

import qualified Data.Foldable as Foldable
import Data.IntMap.Lazy (IntMap)
import qualified Data.IntMap.Lazy as Map
import Needful.IntSet.Type
import Prelude hiding (filter, foldMap, foldl, foldl', foldr, map, null)

infixl 9 \\

both :: (IntMap (), IntMap ()) -> (IntSet, IntSet)
both (s1, s2) = (IntSet s1, IntSet s2)

empty :: IntSet
empty = IntSet Map.empty

singleton :: Key -> IntSet
singleton x = IntSet (Map.singleton x ())

fromAscList :: [Key] -> IntSet
fromAscList xs = IntSet (Map.fromAscList [(x, ()) | x <- xs])

fromDistinctAscList :: [Key] -> IntSet
fromDistinctAscList xs = IntSet (Map.fromDistinctAscList [(x, ()) | x <- xs])

insert :: Key -> IntSet -> IntSet
insert x (IntSet s) = IntSet (Map.insert x () s)

delete :: Key -> IntSet -> IntSet
delete x (IntSet s) = IntSet (Map.delete x s)

alterF :: Functor f => (Bool -> f Bool) -> Key -> IntSet -> f IntSet
alterF f x s = fmap (\isWanted -> if isWanted then insert x s else delete x s) (f (member x s))

member :: Key -> IntSet -> Bool
member x (IntSet s) = Map.member x s

notMember :: Key -> IntSet -> Bool
notMember x (IntSet s) = Map.notMember x s

lookupLT :: Key -> IntSet -> Maybe Key
lookupLT x (IntSet s) = fmap fst (Map.lookupLT x s)

lookupGT :: Key -> IntSet -> Maybe Key
lookupGT x (IntSet s) = fmap fst (Map.lookupGT x s)

lookupLE :: Key -> IntSet -> Maybe Key
lookupLE x (IntSet s) = fmap fst (Map.lookupLE x s)

lookupGE :: Key -> IntSet -> Maybe Key
lookupGE x (IntSet s) = fmap fst (Map.lookupGE x s)

null :: IntSet -> Bool
null (IntSet s) = Map.null s

size :: IntSet -> Int
size (IntSet s) = Map.size s

isSubsetOf :: IntSet -> IntSet -> Bool
isSubsetOf (IntSet s1) (IntSet s2) = Map.isSubmapOf s1 s2

isProperSubsetOf :: IntSet -> IntSet -> Bool
isProperSubsetOf (IntSet s1) (IntSet s2) = Map.isProperSubmapOf s1 s2

disjoint :: IntSet -> IntSet -> Bool
disjoint (IntSet s1) (IntSet s2) = Map.disjoint s1 s2

union :: IntSet -> IntSet -> IntSet
union (IntSet s1) (IntSet s2) = IntSet (Map.union s1 s2)

unions :: Foldable f => f IntSet -> IntSet
unions ss = Foldable.foldl' union empty ss

difference :: IntSet -> IntSet -> IntSet
difference (IntSet s1) (IntSet s2) = IntSet (Map.difference s1 s2)

(\\) :: IntSet -> IntSet -> IntSet
IntSet s1 \\ IntSet s2 = IntSet (s1 Map.\\ s2)

intersection :: IntSet -> IntSet -> IntSet
intersection (IntSet s1) (IntSet s2) = IntSet (Map.intersection s1 s2)

symmetricDifference :: IntSet -> IntSet -> IntSet
symmetricDifference (IntSet s1) (IntSet s2) = IntSet (Map.symmetricDifference s1 s2)

filter :: (Key -> Bool) -> IntSet -> IntSet
filter p (IntSet s) = IntSet (Map.filterKeys p s)

takeWhileAntitone :: (Key -> Bool) -> IntSet -> IntSet
takeWhileAntitone p (IntSet s) = IntSet (Map.takeWhileAntitone p s)

dropWhileAntitone :: (Key -> Bool) -> IntSet -> IntSet
dropWhileAntitone p (IntSet s) = IntSet (Map.dropWhileAntitone p s)

spanAntitone :: (Key -> Bool) -> IntSet -> (IntSet, IntSet)
spanAntitone p (IntSet s) = both (Map.spanAntitone p s)

partition :: (Key -> Bool) -> IntSet -> (IntSet, IntSet)
partition p (IntSet s) = both (Map.partitionWithKey (\x _ -> p x) s)

split :: Key -> IntSet -> (IntSet, IntSet)
split x (IntSet s) = both (Map.split x s)

splitMember :: Key -> IntSet -> (IntSet, Bool, IntSet)
splitMember x (IntSet s) = case Map.splitLookup x s of
  (below, found, above) -> (IntSet below, found == Just (), IntSet above)

splitRoot :: IntSet -> [IntSet]
splitRoot (IntSet s) = fmap IntSet (Map.splitRoot s)

map :: (Key -> Key) -> IntSet -> IntSet
map f (IntSet s) = IntSet (Map.mapKeys f s)

mapMonotonic :: (Key -> Key) -> IntSet -> IntSet
mapMonotonic f (IntSet s) = IntSet (Map.mapKeysMonotonic f s)

fold :: (Key -> b -> b) -> b -> IntSet -> b
fold f z s = foldr f z s

{-# RIGHT_FOLD foldr #-}
{-# STRICT_TWIN foldr foldr' #-}
foldr :: (Key -> b -> b) -> b -> IntSet -> b
foldr f z (IntSet s) = Map.foldrWithKey (\x _ rest -> f x rest) z s

{-# LEFT_FOLD foldl foldl' #-}
foldl :: (b -> Key -> b) -> b -> IntSet -> b
foldl f z (IntSet s) = Map.foldlWithKey (\before x _ -> f before x) z s

foldr' :: (Key -> b -> b) -> b -> IntSet -> b
foldr' f z (IntSet s) = Map.foldrWithKey' (\x _ rest -> f x rest) z s

foldl' :: (b -> Key -> b) -> b -> IntSet -> b
foldl' f z (IntSet s) = Map.foldlWithKey' (\before x _ -> f before x) z s

lookupMin :: IntSet -> Maybe Key
lookupMin (IntSet s) = fmap fst (Map.lookupMin s)

lookupMax :: IntSet -> Maybe Key
lookupMax (IntSet s) = fmap fst (Map.lookupMax s)

findMin :: IntSet -> Key
findMin s = case lookupMin s of
  Just found -> found
  Nothing -> error "findMin: empty set has no minimal element"

findMax :: IntSet -> Key
findMax s = case lookupMax s of
  Just found -> found
  Nothing -> error "findMax: empty set has no maximal element"

deleteMin :: IntSet -> IntSet
deleteMin (IntSet s) = IntSet (Map.deleteMin s)

deleteMax :: IntSet -> IntSet
deleteMax (IntSet s) = IntSet (Map.deleteMax s)

deleteFindMin :: IntSet -> (Key, IntSet)
deleteFindMin s = case minView s of
  Just view -> view
  Nothing -> error "deleteFindMin: empty set has no minimal element"

deleteFindMax :: IntSet -> (Key, IntSet)
deleteFindMax s = case maxView s of
  Just view -> view
  Nothing -> error "deleteFindMax: empty set has no maximal element"

minView :: IntSet -> Maybe (Key, IntSet)
minView !s = fmap (\x -> (x, deleteMin s)) (lookupMin s)

maxView :: IntSet -> Maybe (Key, IntSet)
maxView !s = fmap (\x -> (x, deleteMax s)) (lookupMax s)

elems :: IntSet -> [Key]
elems s = toList s

toAscList :: IntSet -> [Key]
toAscList s = toList s

toDescList :: IntSet -> [Key]
toDescList s = foldl (flip (:)) [] s

fromRange :: (Key, Key) -> IntSet
fromRange (low, high) = fromDistinctAscList [low .. high]

{-# RIGHT_FOLD foldMap #-}
foldMap :: Monoid m => (Key -> m) -> IntSet -> m
foldMap f (IntSet s) = Map.foldMapWithKey (\x _ -> f x) s
