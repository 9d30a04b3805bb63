-- | Sets of ordered elements, as maps whose values are all @()@.
module Data.Set
  ( Set, empty, singleton, fromList, fromAscList, fromDescList, fromDistinctAscList, fromDistinctDescList, powerSet
  , insert, delete, alterF, member, notMember, lookupLT, lookupGT, lookupLE, lookupGE, null, size
  , isSubsetOf, isProperSubsetOf, disjoint, union, unions, difference, (\\), intersection, symmetricDifference
  , cartesianProduct, disjointUnion, filter, takeWhileAntitone, dropWhileAntitone, spanAntitone, partition
  , split, splitMember, splitRoot, lookupIndex, findIndex, elemAt, deleteAt, take, drop, splitAt
  , map, mapMonotonic, fold, foldr, foldl, foldr', foldl'
  , lookupMin, lookupMax, findMin, findMax, deleteMin, deleteMax, deleteFindMin, deleteFindMax, minView, maxView
  , elems, toList, toAscList, toDescList, valid
  ) where

import qualified Data.Foldable as Foldable
import qualified Needful.Map.Build as Map
import qualified Needful.Map.Combine as Map
import qualified Needful.Map.Filter as Map
import qualified Needful.Map.Fold as Map
import qualified Needful.Map.Query as Map
import Needful.Map.Tree (Map (..), Taken (..))
import qualified Needful.Map.Tree as Map
import qualified Needful.Map.Update as Map
import Needful.Set.Type
import Prelude hiding (drop, filter, foldl, foldl', foldr, map, null, splitAt, take)

infixl 9 \\

sets :: (Map a (), Map a ()) -> (Set a, Set a)
sets (m1, m2) = (Set m1, Set m2)

keyOf :: Maybe (a, ()) -> Maybe a
keyOf (Just (x, _)) = Just x
keyOf Nothing = Nothing

empty :: Set a
empty = Set Nil

singleton :: a -> Set a
singleton x = Set (Map.singleton x ())

fromAscList :: Eq a => [a] -> Set a
fromAscList xs = fromDistinctAscList (firstOfEachRun xs)

fromDescList :: Eq a => [a] -> Set a
fromDescList xs = fromDistinctDescList (firstOfEachRun xs)

firstOfEachRun :: Eq a => [a] -> [a]
firstOfEachRun [] = []
firstOfEachRun (!x : xs) = let !rest = dropWhile (== x) xs in x : firstOfEachRun rest

fromDistinctAscList :: [a] -> Set a
fromDistinctAscList xs = Set (Map.fromDistinctAscList [(x, ()) | x <- xs])

fromDistinctDescList :: [a] -> Set a
fromDistinctDescList xs = fromDistinctAscList (reverse xs)

-- | Of the non-empty subsets, those that hold the least element come first, and it alone is the first of all.
powerSet :: Set a -> Set (Set a)
powerSet s = Set (Map.link empty () Nil (foldr' extend Nil s))
  where
    extend :: a -> Map (Set a) () -> Map (Set a) ()
    extend x !subsets =
      let holding = Map.mapKeysMonotonic (\(Set m) -> Set (Map.link x () Nil m)) subsets
       in Map.link (singleton x) () Nil (Map.append holding subsets)

insert :: Ord a => a -> Set a -> Set a
insert x (Set m) = Set (Map.insert x () m)

delete :: Ord a => a -> Set a -> Set a
delete x (Set m) = Set (Map.delete x m)

alterF :: (Ord a, Functor f) => (Bool -> f Bool) -> a -> Set a -> f (Set a)
alterF f !x (Set !m) =
  fmap (\keep -> Set (Map.alter (\_ -> if keep then Just () else Nothing) x m)) (f (Map.member x m))

member :: Ord a => a -> Set a -> Bool
member x (Set m) = Map.member x m

notMember :: Ord a => a -> Set a -> Bool
notMember x (Set m) = Map.notMember x m

lookupLT :: Ord a => a -> Set a -> Maybe a
lookupLT x (Set m) = keyOf (Map.lookupLT x m)

lookupGT :: Ord a => a -> Set a -> Maybe a
lookupGT x (Set m) = keyOf (Map.lookupGT x m)

lookupLE :: Ord a => a -> Set a -> Maybe a
lookupLE x (Set m) = keyOf (Map.lookupLE x m)

lookupGE :: Ord a => a -> Set a -> Maybe a
lookupGE x (Set m) = keyOf (Map.lookupGE x m)

null :: Set a -> Bool
null (Set m) = Map.null m

size :: Set a -> Int
size (Set m) = Map.size m

isSubsetOf :: Ord a => Set a -> Set a -> Bool
isSubsetOf (Set m1) (Set m2) = Map.isSubmapOfBy (\_ _ -> True) m1 m2

isProperSubsetOf :: Ord a => Set a -> Set a -> Bool
isProperSubsetOf (Set m1) (Set m2) = Map.isProperSubmapOfBy (\_ _ -> True) m1 m2

disjoint :: Ord a => Set a -> Set a -> Bool
disjoint (Set m1) (Set m2) = Map.disjoint m1 m2

union :: Ord a => Set a -> Set a -> Set a
union (Set m1) (Set m2) = Set (Map.union m1 m2)

unions :: (Foldable f, Ord a) => f (Set a) -> Set a
unions ss = Foldable.foldl' union empty ss

difference :: Ord a => Set a -> Set a -> Set a
difference (Set m1) (Set m2) = Set (Map.difference m1 m2)

(\\) :: Ord a => Set a -> Set a -> Set a
s1 \\ s2 = difference s1 s2

intersection :: Ord a => Set a -> Set a -> Set a
intersection (Set m1) (Set m2) = Set (Map.intersection m1 m2)

symmetricDifference :: Ord a => Set a -> Set a -> Set a
symmetricDifference (Set m1) (Set m2) = Set (Map.symmetricDifference m1 m2)

cartesianProduct :: Set a -> Set b -> Set (a, b)
cartesianProduct !s1 !s2 = fromDistinctAscList [(x, y) | not (null s2), x <- toList s1, y <- toList s2]

disjointUnion :: Set a -> Set b -> Set (Either a b)
disjointUnion (Set m1) (Set m2) = Set (Map.append (Map.mapKeysMonotonic Left m1) (Map.mapKeysMonotonic Right m2))

filter :: (a -> Bool) -> Set a -> Set a
filter p (Set m) = Set (Map.filterKeys p m)

takeWhileAntitone :: (a -> Bool) -> Set a -> Set a
takeWhileAntitone p (Set m) = Set (Map.takeWhileAntitone p m)

dropWhileAntitone :: (a -> Bool) -> Set a -> Set a
dropWhileAntitone p (Set m) = Set (Map.dropWhileAntitone p m)

spanAntitone :: (a -> Bool) -> Set a -> (Set a, Set a)
spanAntitone p (Set m) = sets (Map.spanAntitone p m)

partition :: (a -> Bool) -> Set a -> (Set a, Set a)
partition p (Set m) = sets (Map.partitionWithKey (\x _ -> p x) m)

split :: Ord a => a -> Set a -> (Set a, Set a)
split x (Set m) = sets (Map.split x m)

splitMember :: Ord a => a -> Set a -> (Set a, Bool, Set a)
splitMember x (Set m) = case Map.splitLookup x m of
  (below, found, above) -> (Set below, found == Just (), Set above)

splitRoot :: Set a -> [Set a]
splitRoot (Set m) = fmap Set (Map.splitRoot m)

lookupIndex :: Ord a => a -> Set a -> Maybe Int
lookupIndex x (Set m) = Map.lookupIndex x m

findIndex :: Ord a => a -> Set a -> Int
findIndex x s = case lookupIndex x s of
  Just i -> i
  Nothing -> error "Set.findIndex: element is not in the set"

elemAt :: Int -> Set a -> a
elemAt !i (Set !m)
  | i < 0 || i >= Map.size m = error "Set.elemAt: index out of range"
  | otherwise = fst (Map.elemAt i m)

deleteAt :: Int -> Set a -> Set a
deleteAt !i (Set !m)
  | i < 0 || i >= Map.size m = error "Set.deleteAt: index out of range"
  | otherwise = Set (Map.deleteAt i m)

take :: Int -> Set a -> Set a
take n (Set m) = Set (Map.take n m)

drop :: Int -> Set a -> Set a
drop n (Set m) = Set (Map.drop n m)

splitAt :: Int -> Set a -> (Set a, Set a)
splitAt n (Set m) = sets (Map.splitAt n m)

map :: Ord b => (a -> b) -> Set a -> Set b
map f (Set m) = Set (Map.mapKeys f m)

mapMonotonic :: (a -> b) -> Set a -> Set b
mapMonotonic f (Set m) = Set (Map.mapKeysMonotonic f m)

fold :: (a -> b -> b) -> b -> Set a -> b
fold f z s = Foldable.foldr f z s

{-# RIGHT_FOLD foldr #-}
{-# STRICT_TWIN foldr foldr' #-}
foldr :: (a -> b -> b) -> b -> Set a -> b
foldr f z s = Foldable.foldr f z s

{-# LEFT_FOLD foldl foldl' #-}
foldl :: (b -> a -> b) -> b -> Set a -> b
foldl f z s = Foldable.foldl f z s

foldr' :: (a -> b -> b) -> b -> Set a -> b
foldr' f z s = Foldable.foldr' f z s

foldl' :: (b -> a -> b) -> b -> Set a -> b
foldl' f z s = Foldable.foldl' f z s

lookupMin :: Set a -> Maybe a
lookupMin (Set m) = keyOf (Map.lookupMin m)

lookupMax :: Set a -> Maybe a
lookupMax (Set m) = keyOf (Map.lookupMax m)

deleteMin :: Set a -> Set a
deleteMin (Set m) = Set (Map.deleteMin m)

deleteMax :: Set a -> Set a
deleteMax (Set m) = Set (Map.deleteMax m)

deleteFindMin :: Set a -> (a, Set a)
deleteFindMin s = case minView s of
  Just view -> view
  Nothing -> (error "Set.deleteFindMin: can not return the minimal element of an empty set", empty)

deleteFindMax :: Set a -> (a, Set a)
deleteFindMax s = case maxView s of
  Just view -> view
  Nothing -> (error "Set.deleteFindMax: can not return the maximal element of an empty set", empty)

minView :: Set a -> Maybe (a, Set a)
minView (Set Nil) = Nothing
minView (Set (Branch _ x _ l r)) = case Map.takeLeast x () l r of Taken least _ rest -> Just (least, Set rest)

maxView :: Set a -> Maybe (a, Set a)
maxView (Set Nil) = Nothing
maxView (Set (Branch _ x _ l r)) = case Map.takeGreatest x () l r of Taken greatest _ rest -> Just (greatest, Set rest)

elems :: Set a -> [a]
elems s = toList s

toAscList :: Set a -> [a]
toAscList s = toList s

toDescList :: Set a -> [a]
toDescList s = foldl (flip (:)) [] s

valid :: Ord a => Set a -> Bool
valid (Set m) = Map.valid m
