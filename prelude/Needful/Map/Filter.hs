-- | Keeping part of a map, or dividing it in two.
{-# LAZY_VALUES Data.Map.Strict #-}
module Needful.Map.Filter
  ( filter, filterKeys, filterWithKey, partition, partitionWithKey
  , mapMaybe, mapMaybeWithKey, mapEither, mapEitherWithKey, traverseMaybeWithKey
  , takeWhileAntitone, dropWhileAntitone, spanAntitone, split, splitLookup, splitRoot, take, drop, splitAt
  ) where

import Needful.Map.Tree
import Prelude hiding (drop, filter, splitAt, take)

filter :: (a -> Bool) -> Map k a -> Map k a
filter p m = filterWithKey (\_ x -> p x) m

filterKeys :: (k -> Bool) -> Map k a -> Map k a
filterKeys p m = filterWithKey (\k _ -> p k) m

filterWithKey :: (k -> a -> Bool) -> Map k a -> Map k a
filterWithKey p m = mapMaybeWithKey (\k x -> if p k x then Just x else Nothing) m

mapMaybe :: (a -> Maybe b) -> Map k a -> Map k b
mapMaybe f m = mapMaybeWithKey (\_ x -> f x) m

mapMaybeWithKey :: (k -> a -> Maybe b) -> Map k a -> Map k b
mapMaybeWithKey _ Nil = Nil
mapMaybeWithKey f (Branch _ k x l r) = linkMaybe k (f k x) (mapMaybeWithKey f l) (mapMaybeWithKey f r)

traverseMaybeWithKey :: Applicative f => (k -> a -> f (Maybe b)) -> Map k a -> f (Map k b)
traverseMaybeWithKey _ Nil = pure Nil
traverseMaybeWithKey f (Branch _ k x l r) =
  liftA2 (\l' y r' -> linkMaybe k y l' r') (traverseMaybeWithKey f l) (f k x) <*> traverseMaybeWithKey f r

partition :: (a -> Bool) -> Map k a -> (Map k a, Map k a)
partition p m = partitionWithKey (\_ x -> p x) m

partitionWithKey :: (k -> a -> Bool) -> Map k a -> (Map k a, Map k a)
partitionWithKey p m = mapEitherWithKey (\k x -> if p k x then Left x else Right x) m

mapEither :: (a -> Either b c) -> Map k a -> (Map k b, Map k c)
mapEither f m = mapEitherWithKey (\_ x -> f x) m

mapEitherWithKey :: (k -> a -> Either b c) -> Map k a -> (Map k b, Map k c)
mapEitherWithKey _ Nil = (Nil, Nil)
mapEitherWithKey f (Branch _ k x l r) = case (mapEitherWithKey f l, f k x, mapEitherWithKey f r) of
  ((l1, l2), Left y, (r1, r2)) -> strictPair (link k y l1 r1) (append l2 r2)
  ((l1, l2), Right y, (r1, r2)) -> strictPair (append l1 r1) (link k y l2 r2)

strictPair :: a -> b -> (a, b)
strictPair !x !y = (x, y)

takeWhileAntitone :: (k -> Bool) -> Map k a -> Map k a
takeWhileAntitone p m = fst (spanAntitone p m)

dropWhileAntitone :: (k -> Bool) -> Map k a -> Map k a
dropWhileAntitone p m = snd (spanAntitone p m)

spanAntitone :: (k -> Bool) -> Map k a -> (Map k a, Map k a)
spanAntitone p !m = splitAt (countWhile p 0 m) m

countWhile :: (k -> Bool) -> Int -> Map k a -> Int
countWhile _ !n Nil = n
countWhile p !n (Branch _ k _ l r) = if p k then countWhile p (n + size l + 1) r else countWhile p n l

split :: Ord k => k -> Map k a -> (Map k a, Map k a)
split key m = case cut key m of Cut below _ above -> (below, above)

splitLookup :: Ord k => k -> Map k a -> (Map k a, Maybe a, Map k a)
splitLookup key m = case cut key m of Cut below found above -> (below, found, above)

splitRoot :: Map k a -> [Map k a]
splitRoot Nil = []
splitRoot (Branch _ k x l r) = [l, singleton k x, r]

take :: Int -> Map k a -> Map k a
take !_ Nil = Nil
take !i !m@(Branch n k x l r)
  | i >= n = m
  | i <= size l = take i l
  | otherwise = link k x l (take (i - size l - 1) r)

drop :: Int -> Map k a -> Map k a
drop !_ Nil = Nil
drop !i !m@(Branch _ k x l r)
  | i <= 0 = m
  | i <= size l = link k x (drop i l) r
  | otherwise = drop (i - size l - 1) r

splitAt :: Int -> Map k a -> (Map k a, Map k a)
splitAt !i !m = strictPair (take i m) (drop i m)
