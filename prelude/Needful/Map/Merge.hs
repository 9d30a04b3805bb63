-- | Merging two maps by one tactic for the keys that are in each alone, and one for those in both.
module Needful.Map.Merge where

import Data.Functor.Identity
import Needful.Map.Filter (filterWithKey, traverseMaybeWithKey)
import Needful.Map.Fold (mapWithKey)
import Needful.Map.Tree

-- | What becomes of a whole subtree, and of one entry.
data WhenMissing f k x y = WhenMissing (Map k x -> f (Map k y)) (k -> x -> f (Maybe y))

newtype WhenMatched f k x y z = WhenMatched (k -> x -> y -> f (Maybe z))

type SimpleWhenMissing = WhenMissing Identity

type SimpleWhenMatched = WhenMatched Identity

instance Monad f => Functor (WhenMissing f k x) where
  fmap f (WhenMissing tree entry) = WhenMissing (fmap (mapWithKey (const f)) . tree) (\k x -> fmap (fmap f) (entry k x))

instance Functor f => Functor (WhenMatched f k x y) where
  fmap f (WhenMatched both) = WhenMatched (\k x y -> fmap (fmap f) (both k x y))

merge
  :: Ord k
  => SimpleWhenMissing k a c -> SimpleWhenMissing k b c -> SimpleWhenMatched k a b c -> Map k a -> Map k b -> Map k c
merge left right both m1 m2 = runIdentity (mergeA left right both m1 m2)

-- | The effects come in the order of the keys.
mergeA
  :: (Applicative f, Ord k)
  => WhenMissing f k a c -> WhenMissing f k b c -> WhenMatched f k a b c -> Map k a -> Map k b -> f (Map k c)
mergeA (WhenMissing onlyLeft _) _ _ !m Nil = onlyLeft m
mergeA _ (WhenMissing onlyRight _) _ Nil !m = onlyRight m
mergeA left right both (Branch _ k x l r) !m = case cut k m of
  Cut below found above ->
    liftA2 (flip (linkMaybe k)) (mergeA left right both l below)
      (maybe (runWhenMissing left k x) (runWhenMatched both k x) found)
      <*> mergeA left right both r above

runWhenMissing :: WhenMissing f k x y -> k -> x -> f (Maybe y)
runWhenMissing (WhenMissing _ entry) = entry

runWhenMatched :: WhenMatched f k x y z -> k -> x -> y -> f (Maybe z)
runWhenMatched (WhenMatched both) = both

dropMissing :: Applicative f => WhenMissing f k x y
dropMissing = WhenMissing (\_ -> pure Nil) (\_ _ -> pure Nothing)

preserveMissing :: Applicative f => WhenMissing f k x x
preserveMissing = WhenMissing pure (\_ x -> pure (Just x))

filterMissing :: Applicative f => (k -> x -> Bool) -> WhenMissing f k x x
filterMissing p = WhenMissing (\m -> pure $! filterWithKey p m) (\k x -> pure $! keptIf x (p k x))

filterAMissing :: Applicative f => (k -> x -> f Bool) -> WhenMissing f k x x
filterAMissing p = entryByEntry (\k x -> fmap (keptIf x) (p k x))

keptIf :: a -> Bool -> Maybe a
keptIf x isKept = if isKept then Just x else Nothing

entryByEntry :: Applicative f => (k -> x -> f (Maybe y)) -> WhenMissing f k x y
entryByEntry f = WhenMissing (traverseMaybeWithKey f) f
