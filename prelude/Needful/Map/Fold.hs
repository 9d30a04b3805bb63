-- | Visiting every entry of a map in order: folds, lists, maps and traversals.
{-# LAZY_VALUES Data.Map.Strict #-}
module Needful.Map.Fold where

import Needful.Map.Tree
import Prelude hiding (foldl, foldl', foldr, map)

{-# STRICT_TWIN foldrWithKey foldrWithKey' #-}
foldrWithKey :: (k -> a -> b -> b) -> b -> Map k a -> b
foldrWithKey _ z Nil = z
foldrWithKey f z (Branch _ k x l r) = foldrWithKey f (f k x (foldrWithKey f z r)) l

{-# LEFT_FOLD foldlWithKey foldlWithKey' #-}
foldlWithKey :: (b -> k -> a -> b) -> b -> Map k a -> b
foldlWithKey _ z Nil = z
foldlWithKey f z (Branch _ k x l r) = foldlWithKey f (f (foldlWithKey f z l) k x) r

foldrWithKey' :: (k -> a -> b -> b) -> b -> Map k a -> b
foldrWithKey' _ !z Nil = z
foldrWithKey' f !z (Branch _ k x l r) = let !after = foldrWithKey' f z r in foldrWithKey' f (f k x after) l

foldlWithKey' :: (b -> k -> a -> b) -> b -> Map k a -> b
foldlWithKey' _ !z Nil = z
foldlWithKey' f !z (Branch _ k x l r) = let !before = foldlWithKey' f z l in foldlWithKey' f (f before k x) r

foldMapWithKey :: Monoid m => (k -> a -> m) -> Map k a -> m
foldMapWithKey _ Nil = mempty
foldMapWithKey f (Branch 1 k x _ _) = f k x
foldMapWithKey f (Branch _ k x l r) = foldMapWithKey f l <> f k x <> foldMapWithKey f r

{-# RIGHT_FOLD foldr #-}
{-# STRICT_TWIN foldr foldr' #-}
foldr :: (a -> b -> b) -> b -> Map k a -> b
foldr f z m = foldrWithKey (\_ x rest -> f x rest) z m

{-# LEFT_FOLD foldl foldl' #-}
foldl :: (b -> a -> b) -> b -> Map k a -> b
foldl f z m = foldlWithKey (\before _ x -> f before x) z m

foldr' :: (a -> b -> b) -> b -> Map k a -> b
foldr' f z m = foldrWithKey' (\_ x rest -> f x rest) z m

foldl' :: (b -> a -> b) -> b -> Map k a -> b
foldl' f z m = foldlWithKey' (\before _ x -> f before x) z m

keys :: Map k a -> [k]
keys m = foldrWithKey (\k _ rest -> k : rest) [] m

elems :: Map k a -> [a]
elems m = foldrWithKey (\_ x rest -> x : rest) [] m

toList :: Map k a -> [(k, a)]
toList m = foldrWithKey (\k x rest -> (k, x) : rest) [] m

assocs :: Map k a -> [(k, a)]
assocs m = toList m

toAscList :: Map k a -> [(k, a)]
toAscList m = toList m

toDescList :: Map k a -> [(k, a)]
toDescList m = foldlWithKey (\rest k x -> (k, x) : rest) [] m

map :: (a -> b) -> Map k a -> Map k b
map _ Nil = Nil
map f (Branch n k x l r) = Branch n k (f x) (map f l) (map f r)

mapWithKey :: (k -> a -> b) -> Map k a -> Map k b
mapWithKey _ Nil = Nil
mapWithKey f (Branch n k x l r) = Branch n k (f k x) (mapWithKey f l) (mapWithKey f r)

mapKeysMonotonic :: (k -> j) -> Map k a -> Map j a
mapKeysMonotonic _ Nil = Nil
mapKeysMonotonic f (Branch n k x l r) = Branch n (f k) x (mapKeysMonotonic f l) (mapKeysMonotonic f r)

traverseWithKey :: Applicative t => (k -> a -> t b) -> Map k a -> t (Map k b)
traverseWithKey _ Nil = pure Nil
traverseWithKey f (Branch 1 k x _ _) = fmap (singleton k) (f k x)
traverseWithKey f (Branch n k x l r) =
  liftA2 (\l' y r' -> Branch n k y l' r') (traverseWithKey f l) (f k x) <*> traverseWithKey f r

mapAccum :: (s -> a -> (s, b)) -> s -> Map k a -> (s, Map k b)
mapAccum f s m = mapAccumWithKey (\before _ x -> f before x) s m

mapAccumWithKey :: (s -> k -> a -> (s, b)) -> s -> Map k a -> (s, Map k b)
mapAccumWithKey _ s Nil = (s, Nil)
mapAccumWithKey f s (Branch n k x l r) = case mapAccumWithKey f s l of
  (before, !l') ->
    let (after, y) = f before k x
     in case mapAccumWithKey f after r of (end, !r') -> (end, Branch n k y l' r')

mapAccumRWithKey :: (s -> k -> a -> (s, b)) -> s -> Map k a -> (s, Map k b)
mapAccumRWithKey _ s Nil = (s, Nil)
mapAccumRWithKey f s (Branch n k x l r) = case mapAccumRWithKey f s r of
  (before, !r') ->
    let (after, y) = f before k x
     in case mapAccumRWithKey f after l of (end, !l') -> (end, Branch n k y l' r')
