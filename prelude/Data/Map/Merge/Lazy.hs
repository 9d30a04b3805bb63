-- | Merging maps, with the new values left unevaluated.
module Data.Map.Merge.Lazy
  ( merge, SimpleWhenMissing, SimpleWhenMatched, mergeA, WhenMissing, WhenMatched, runWhenMissing, runWhenMatched
  , zipWithMatched, zipWithMaybeMatched, zipWithAMatched, zipWithMaybeAMatched, mapWhenMatched
  , dropMissing, preserveMissing, mapMissing, mapMaybeMissing, filterMissing
  , traverseMissing, traverseMaybeMissing, filterAMissing, mapWhenMissing
  , lmapWhenMissing, contramapFirstWhenMatched, contramapSecondWhenMatched
  ) where

import Needful.Map.Filter (mapMaybeWithKey)
import Needful.Map.Fold (mapWithKey, traverseWithKey)
import Needful.Map.Merge

zipWithMatched :: Applicative f => (k -> x -> y -> z) -> WhenMatched f k x y z
zipWithMatched f = WhenMatched (\k x y -> pure (Just (f k x y)))

zipWithMaybeMatched :: Applicative f => (k -> x -> y -> Maybe z) -> WhenMatched f k x y z
zipWithMaybeMatched f = WhenMatched (\k x y -> pure (f k x y))

zipWithAMatched :: Applicative f => (k -> x -> y -> f z) -> WhenMatched f k x y z
zipWithAMatched f = WhenMatched (\k x y -> fmap Just (f k x y))

zipWithMaybeAMatched :: Applicative f => (k -> x -> y -> f (Maybe z)) -> WhenMatched f k x y z
zipWithMaybeAMatched f = WhenMatched f

mapWhenMatched :: Functor f => (a -> b) -> WhenMatched f k x y a -> WhenMatched f k x y b
mapWhenMatched = fmap

mapMissing :: Applicative f => (k -> x -> y) -> WhenMissing f k x y
mapMissing f = WhenMissing (\m -> pure $! mapWithKey f m) (\k x -> pure (Just (f k x)))

mapMaybeMissing :: Applicative f => (k -> x -> Maybe y) -> WhenMissing f k x y
mapMaybeMissing f = WhenMissing (\m -> pure $! mapMaybeWithKey f m) (\k x -> pure $! f k x)

traverseMissing :: Applicative f => (k -> x -> f y) -> WhenMissing f k x y
traverseMissing f = WhenMissing (traverseWithKey f) (\k x -> fmap Just (f k x))

traverseMaybeMissing :: Applicative f => (k -> x -> f (Maybe y)) -> WhenMissing f k x y
traverseMaybeMissing = entryByEntry

mapWhenMissing :: Monad f => (a -> b) -> WhenMissing f k x a -> WhenMissing f k x b
mapWhenMissing = fmap

lmapWhenMissing :: (b -> a) -> WhenMissing f k a x -> WhenMissing f k b x
lmapWhenMissing f (WhenMissing tree entry) = WhenMissing (tree . mapWithKey (const f)) (\k x -> entry k (f x))

contramapFirstWhenMatched :: (b -> a) -> WhenMatched f k a y z -> WhenMatched f k b y z
contramapFirstWhenMatched f (WhenMatched both) = WhenMatched (\k x y -> both k (f x) y)

contramapSecondWhenMatched :: (b -> a) -> WhenMatched f k x a z -> WhenMatched f k x b z
contramapSecondWhenMatched f (WhenMatched both) = WhenMatched (\k x y -> both k x (f y))
