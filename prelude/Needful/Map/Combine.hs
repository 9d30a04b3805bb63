-- | Combining and comparing two maps. Each cuts one map at the root of the other, so a small map against a large one
-- costs little more than a few searches.
{-# LAZY_VALUES Data.Map.Strict #-}
module Needful.Map.Combine where

import Needful.Map.Filter (mapMaybe)
import Needful.Map.Query (lookup, member)
import Needful.Map.Tree
import Needful.Map.Update (insert)
import Prelude hiding (lookup)

infixl 9 \\

union :: Ord k => Map k a -> Map k a -> Map k a
union !m Nil = m
union Nil !m = m
union !m (Branch 1 k x _ _) = if member k m then m else insert k x m
union (Branch 1 k x _ _) !m = insert k x m
union (Branch _ k x l r) !m = case cut k m of
  Cut below _ above -> link k x (union l below) (union r above)

unionWith :: Ord k => (a -> a -> a) -> Map k a -> Map k a -> Map k a
unionWith f m1 m2 = unionWithKey (\_ x y -> f x y) m1 m2

unionWithKey :: Ord k => (k -> a -> a -> a) -> Map k a -> Map k a -> Map k a
unionWithKey f m1 m2 = mergeWithKey (\k x y -> Just (f k x y)) id id m1 m2

unions :: (Foldable f, Ord k) => f (Map k a) -> Map k a
unions ms = foldl' union Nil ms

unionsWith :: (Foldable f, Ord k) => (a -> a -> a) -> f (Map k a) -> Map k a
unionsWith f ms = foldl' (unionWith f) Nil ms

difference :: Ord k => Map k a -> Map k b -> Map k a
difference Nil _ = Nil
difference !m Nil = m
difference !m (Branch _ k _ l r) = case cut k m of
  Cut below _ above -> append (difference below l) (difference above r)

(\\) :: Ord k => Map k a -> Map k b -> Map k a
m1 \\ m2 = difference m1 m2

differenceWith :: Ord k => (a -> b -> Maybe a) -> Map k a -> Map k b -> Map k a
differenceWith f m1 m2 = differenceWithKey (\_ x y -> f x y) m1 m2

differenceWithKey :: Ord k => (k -> a -> b -> Maybe a) -> Map k a -> Map k b -> Map k a
differenceWithKey f m1 m2 = mergeWithKey f id (const Nil) m1 m2

symmetricDifference :: Ord k => Map k a -> Map k a -> Map k a
symmetricDifference m1 m2 = mergeWithKey (\_ _ _ -> Nothing) id id m1 m2

intersection :: Ord k => Map k a -> Map k b -> Map k a
intersection m1 m2 = mergeWithKey (\_ x _ -> Just x) (const Nil) (const Nil) m1 m2

intersectionWith :: Ord k => (a -> b -> c) -> Map k a -> Map k b -> Map k c
intersectionWith f m1 m2 = intersectionWithKey (\_ x y -> f x y) m1 m2

intersectionWithKey :: Ord k => (k -> a -> b -> c) -> Map k a -> Map k b -> Map k c
intersectionWithKey f m1 m2 = mergeWithKey (\k x y -> Just (f k x y)) (const Nil) (const Nil) m1 m2

mergeWithKey
  :: Ord k
  => (k -> a -> b -> Maybe c) -> (Map k a -> Map k c) -> (Map k b -> Map k c) -> Map k a -> Map k b -> Map k c
mergeWithKey _ _ onlyRight Nil !m = if size m == 0 then Nil else onlyRight m
mergeWithKey _ onlyLeft _ !m Nil = onlyLeft m
mergeWithKey both onlyLeft onlyRight (Branch _ k x l r) !m = case cut k m of
  Cut below found above ->
    let !l' = mergeWithKey both onlyLeft onlyRight l below
        !r' = mergeWithKey both onlyLeft onlyRight r above
     in case found of
          Just y -> linkMaybe k (both k x y) l' r'
          Nothing -> case onlyLeft (singleton k x) of
            Branch _ _ kept _ _ -> link k kept l' r'
            Nil -> append l' r'

compose :: Ord b => Map b c -> Map a b -> Map a c
compose Nil !_ = Nil
compose !second first = mapMaybe (`lookup` second) first

disjoint :: Ord k => Map k a -> Map k b -> Bool
disjoint Nil _ = True
disjoint _ Nil = True
disjoint (Branch _ k _ l r) !m = case cut k m of
  Cut below Nothing above -> disjoint l below && disjoint r above
  _ -> False

isSubmapOf :: (Ord k, Eq a) => Map k a -> Map k a -> Bool
isSubmapOf m1 m2 = isSubmapOfBy (==) m1 m2

isSubmapOfBy :: Ord k => (a -> b -> Bool) -> Map k a -> Map k b -> Bool
isSubmapOfBy _ Nil !_ = True
isSubmapOfBy agree (Branch n k x l r) !m
  | n <= size m, Cut below (Just y) above <- cut k m =
      agree x y && isSubmapOfBy agree l below && isSubmapOfBy agree r above
  | otherwise = False

isProperSubmapOf :: (Ord k, Eq a) => Map k a -> Map k a -> Bool
isProperSubmapOf m1 m2 = isProperSubmapOfBy (==) m1 m2

isProperSubmapOfBy :: Ord k => (a -> b -> Bool) -> Map k a -> Map k b -> Bool
isProperSubmapOfBy agree !m1 !m2 = size m1 < size m2 && isSubmapOfBy agree m1 m2
