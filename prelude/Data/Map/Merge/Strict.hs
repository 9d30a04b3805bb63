-- | Merging maps, with each new value evaluated.
module Data.Map.Merge.Strict
  ( merge, SimpleWhenMissing, SimpleWhenMatched, mergeA, WhenMissing, WhenMatched, runWhenMissing, runWhenMatched
  , zipWithMatched, zipWithMaybeMatched, zipWithAMatched, zipWithMaybeAMatched, mapWhenMatched
  , dropMissing, preserveMissing, mapMissing, mapMaybeMissing, filterMissing
  , traverseMissing, traverseMaybeMissing, filterAMissing, mapWhenMissing
  , preserveMissing'
  ) where

import Needful.Map.Merge
import Needful.Map.Strict (mapMaybeWithKey, mapWithKey)

forced :: Maybe a -> Maybe a
forced (Just !x) = Just x
forced Nothing = Nothing

zipWithMatched :: Applicative f => (k -> x -> y -> z) -> WhenMatched f k x y z
zipWithMatched f = zipWithMaybeMatched (\k x y -> Just (f k x y))

zipWithMaybeMatched :: Applicative f => (k -> x -> y -> Maybe z) -> WhenMatched f k x y z
zipWithMaybeMatched f = WhenMatched (\k x y -> pure $! forced (f k x y))

zipWithAMatched :: Applicative f => (k -> x -> y -> f z) -> WhenMatched f k x y z
zipWithAMatched f = zipWithMaybeAMatched (\k x y -> fmap Just (f k x y))

zipWithMaybeAMatched :: Applicative f => (k -> x -> y -> f (Maybe z)) -> WhenMatched f k x y z
zipWithMaybeAMatched f = WhenMatched (\k x y -> fmap forced (f k x y))

mapWhenMatched :: Functor f => (a -> b) -> WhenMatched f k x y a -> WhenMatched f k x y b
mapWhenMatched f (WhenMatched both) = WhenMatched (\k x y -> fmap (forced . fmap f) (both k x y))

mapMissing :: Applicative f => (k -> x -> y) -> WhenMissing f k x y
mapMissing f = WhenMissing (\m -> pure $! mapWithKey f m) (\k x -> pure $! Just $! f k x)

mapMaybeMissing :: Applicative f => (k -> x -> Maybe y) -> WhenMissing f k x y
mapMaybeMissing f = WhenMissing (\m -> pure $! mapMaybeWithKey f m) (\k x -> pure $! forced (f k x))

traverseMissing :: Applicative f => (k -> x -> f y) -> WhenMissing f k x y
traverseMissing f = traverseMaybeMissing (\k x -> fmap Just (f k x))

traverseMaybeMissing :: Applicative f => (k -> x -> f (Maybe y)) -> WhenMissing f k x y
traverseMaybeMissing f = entryByEntry (\k x -> fmap forced (f k x))

mapWhenMissing :: Monad f => (a -> b) -> WhenMissing f k x a -> WhenMissing f k x b
mapWhenMissing f (WhenMissing tree entry) =
  WhenMissing (fmap (mapWithKey (const f)) . tree) (\k x -> fmap (forced . fmap f) (entry k x))

preserveMissing' :: Applicative f => WhenMissing f k x x
preserveMissing' = mapMissing (\_ x -> x)
