-- | Sets of Ints: Data.Set at one element type, under a type of its own.
module Data.IntSet
  ( IntSet, Key, empty, singleton, fromList, fromAscList, fromDistinctAscList, insert, delete, alterF, member
  , notMember, lookupLT, lookupGT, lookupLE, lookupGE, null, size, isSubsetOf, isProperSubsetOf, disjoint, union
  , unions, difference, (\\), intersection, symmetricDifference, filter, takeWhileAntitone, dropWhileAntitone
  , spanAntitone, partition, split, splitMember, splitRoot, map, mapMonotonic, fold, foldr, foldl, foldr', foldl'
  , lookupMin, lookupMax, findMin, findMax, deleteMin, deleteMax, deleteFindMin, deleteFindMax, minView, maxView
  , elems, toList, toAscList, toDescList, fromRange, foldMap
  ) where

import qualified Data.Foldable as Foldable
import Data.Set (Set)
import qualified Data.Set as Set
import Needful.IntSet.Type
import Prelude hiding (filter, foldMap, foldl, foldl', foldr, map, null)

infixl 9 \\

both :: (Set Key, Set Key) -> (IntSet, IntSet)
both (s1, s2) = (IntSet s1, IntSet s2)

empty :: IntSet
empty = IntSet Set.empty

singleton :: Key -> IntSet
singleton x = IntSet (Set.singleton x)

fromList :: [Key] -> IntSet
fromList xs = IntSet (Set.fromList xs)

fromAscList :: [Key] -> IntSet
fromAscList xs = IntSet (Set.fromAscList xs)

fromDistinctAscList :: [Key] -> IntSet
fromDistinctAscList xs = IntSet (Set.fromDistinctAscList xs)

insert :: Key -> IntSet -> IntSet
insert x (IntSet s) = IntSet (Set.insert x s)

delete :: Key -> IntSet -> IntSet
delete x (IntSet s) = IntSet (Set.delete x s)

alterF :: Functor f => (Bool -> f Bool) -> Key -> IntSet -> f IntSet
alterF f x (IntSet s) = fmap IntSet (Set.alterF f x s)

member :: Key -> IntSet -> Bool
member x (IntSet s) = Set.member x s

notMember :: Key -> IntSet -> Bool
notMember x (IntSet s) = Set.notMember x s

lookupLT :: Key -> IntSet -> Maybe Key
lookupLT x (IntSet s) = Set.lookupLT x s

lookupGT :: Key -> IntSet -> Maybe Key
lookupGT x (IntSet s) = Set.lookupGT x s

lookupLE :: Key -> IntSet -> Maybe Key
lookupLE x (IntSet s) = Set.lookupLE x s

lookupGE :: Key -> IntSet -> Maybe Key
lookupGE x (IntSet s) = Set.lookupGE x s

null :: IntSet -> Bool
null (IntSet s) = Set.null s

size :: IntSet -> Int
size (IntSet s) = Set.size s

isSubsetOf :: IntSet -> IntSet -> Bool
isSubsetOf (IntSet s1) (IntSet s2) = Set.isSubsetOf s1 s2

isProperSubsetOf :: IntSet -> IntSet -> Bool
isProperSubsetOf (IntSet s1) (IntSet s2) = Set.isProperSubsetOf s1 s2

disjoint :: IntSet -> IntSet -> Bool
disjoint (IntSet s1) (IntSet s2) = Set.disjoint s1 s2

union :: IntSet -> IntSet -> IntSet
union (IntSet s1) (IntSet s2) = IntSet (Set.union s1 s2)

unions :: Foldable f => f IntSet -> IntSet
unions ss = Foldable.foldl' union empty ss

difference :: IntSet -> IntSet -> IntSet
difference (IntSet s1) (IntSet s2) = IntSet (Set.difference s1 s2)

(\\) :: IntSet -> IntSet -> IntSet
IntSet s1 \\ IntSet s2 = IntSet (s1 Set.\\ s2)

intersection :: IntSet -> IntSet -> IntSet
intersection (IntSet s1) (IntSet s2) = IntSet (Set.intersection s1 s2)

symmetricDifference :: IntSet -> IntSet -> IntSet
symmetricDifference (IntSet s1) (IntSet s2) = IntSet (Set.symmetricDifference s1 s2)

filter :: (Key -> Bool) -> IntSet -> IntSet
filter p (IntSet s) = IntSet (Set.filter p s)

takeWhileAntitone :: (Key -> Bool) -> IntSet -> IntSet
takeWhileAntitone p (IntSet s) = IntSet (Set.takeWhileAntitone p s)

dropWhileAntitone :: (Key -> Bool) -> IntSet -> IntSet
dropWhileAntitone p (IntSet s) = IntSet (Set.dropWhileAntitone p s)

spanAntitone :: (Key -> Bool) -> IntSet -> (IntSet, IntSet)
spanAntitone p (IntSet s) = both (Set.spanAntitone p s)

partition :: (Key -> Bool) -> IntSet -> (IntSet, IntSet)
partition p (IntSet s) = both (Set.partition p s)

split :: Key -> IntSet -> (IntSet, IntSet)
split x (IntSet s) = both (Set.split x s)

splitMember :: Key -> IntSet -> (IntSet, Bool, IntSet)
splitMember x (IntSet s) = case Set.splitMember x s of
  (below, found, above) -> (IntSet below, found, IntSet above)

splitRoot :: IntSet -> [IntSet]
splitRoot (IntSet s) = fmap IntSet (Set.splitRoot s)

map :: (Key -> Key) -> IntSet -> IntSet
map f (IntSet s) = IntSet (Set.map f s)

mapMonotonic :: (Key -> Key) -> IntSet -> IntSet
mapMonotonic f (IntSet s) = IntSet (Set.mapMonotonic f s)

fold :: (Key -> b -> b) -> b -> IntSet -> b
fold f z (IntSet s) = Set.fold f z s

{-# RIGHT_FOLD foldr #-}
{-# STRICT_TWIN foldr foldr' #-}
foldr :: (Key -> b -> b) -> b -> IntSet -> b
foldr f z (IntSet s) = Set.foldr f z s

{-# LEFT_FOLD foldl foldl' #-}
foldl :: (b -> Key -> b) -> b -> IntSet -> b
foldl f z (IntSet s) = Set.foldl f z s

foldr' :: (Key -> b -> b) -> b -> IntSet -> b
foldr' f z (IntSet s) = Set.foldr' f z s

foldl' :: (b -> Key -> b) -> b -> IntSet -> b
foldl' f z (IntSet s) = Set.foldl' f z s

lookupMin :: IntSet -> Maybe Key
lookupMin (IntSet s) = Set.lookupMin s

lookupMax :: IntSet -> Maybe Key
lookupMax (IntSet s) = Set.lookupMax s

findMin :: IntSet -> Key
findMin s = case lookupMin s of
  Just found -> found
  Nothing -> error "findMin: empty set has no minimal element"

findMax :: IntSet -> Key
findMax s = case lookupMax s of
  Just found -> found
  Nothing -> error "findMax: empty set has no maximal element"

deleteMin :: IntSet -> IntSet
deleteMin (IntSet s) = IntSet (Set.deleteMin s)

deleteMax :: IntSet -> IntSet
deleteMax (IntSet s) = IntSet (Set.deleteMax s)

deleteFindMin :: IntSet -> (Key, IntSet)
deleteFindMin s = case minView s of
  Just view -> view
  Nothing -> error "deleteFindMin: empty set has no minimal element"

deleteFindMax :: IntSet -> (Key, IntSet)
deleteFindMax s = case maxView s of
  Just view -> view
  Nothing -> error "deleteFindMax: empty set has no maximal element"

minView :: IntSet -> Maybe (Key, IntSet)
minView (IntSet s) = fmap (fmap IntSet) (Set.minView s)

maxView :: IntSet -> Maybe (Key, IntSet)
maxView (IntSet s) = fmap (fmap IntSet) (Set.maxView s)

elems :: IntSet -> [Key]
elems (IntSet s) = Set.elems s

toList :: IntSet -> [Key]
toList (IntSet s) = Set.toList s

toAscList :: IntSet -> [Key]
toAscList (IntSet s) = Set.toAscList s

toDescList :: IntSet -> [Key]
toDescList (IntSet s) = Set.toDescList s

fromRange :: (Key, Key) -> IntSet
fromRange (low, high) = fromDistinctAscList [low .. high]

{-# RIGHT_FOLD foldMap #-}
foldMap :: Monoid m => (Key -> m) -> IntSet -> m
foldMap f (IntSet s) = Foldable.foldMap f s
