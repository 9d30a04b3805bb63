-- | Adding, changing and removing one entry of a map.
{-# LAZY_VALUES Data.Map.Strict #-}
module Needful.Map.Update where

import Needful.Map.Query (lookup)
import Needful.Map.Tree
import Prelude hiding (lookup)

insert :: Ord k => k -> a -> Map k a -> Map k a
insert !key new Nil = Branch 1 key new Nil Nil
insert !key new (Branch n k x l r) = case compare key k of
  LT -> balanceLeft k x (insert key new l) r
  GT -> balanceRight k x l (insert key new r)
  EQ -> Branch n key new l r

insertWith :: Ord k => (a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWith _ !key new Nil = Branch 1 key new Nil Nil
insertWith f !key new (Branch n k x l r) = case compare key k of
  LT -> balanceLeft k x (insertWith f key new l) r
  GT -> balanceRight k x l (insertWith f key new r)
  EQ -> Branch n key (f new x) l r

insertWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWithKey f !key new m = insertWith (f key) key new m

insertLookupWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> (Maybe a, Map k a)
insertLookupWithKey f !key new !m =
  let !old = lookup key m
      !changed = insertWithKey f key new m
   in (old, changed)

delete :: Ord k => k -> Map k a -> Map k a
delete !_ Nil = Nil
delete !key (Branch _ k x l r) = case compare key k of
  LT -> balanceRight k x (delete key l) r
  GT -> balanceLeft k x l (delete key r)
  EQ -> append l r

adjust :: Ord k => (a -> a) -> k -> Map k a -> Map k a
adjust f key m = adjustWithKey (\_ x -> f x) key m

adjustWithKey :: Ord k => (k -> a -> a) -> k -> Map k a -> Map k a
adjustWithKey _ !_ Nil = Nil
adjustWithKey f !key (Branch n k x l r) = case compare key k of
  LT -> Branch n k x (adjustWithKey f key l) r
  GT -> Branch n k x l (adjustWithKey f key r)
  EQ -> Branch n k (f k x) l r

update :: Ord k => (a -> Maybe a) -> k -> Map k a -> Map k a
update f key m = updateWithKey (\_ x -> f x) key m

updateWithKey :: Ord k => (k -> a -> Maybe a) -> k -> Map k a -> Map k a
updateWithKey _ !_ Nil = Nil
updateWithKey f !key (Branch _ k x l r) = case compare key k of
  LT -> balanceRight k x (updateWithKey f key l) r
  GT -> balanceLeft k x l (updateWithKey f key r)
  EQ -> linkMaybe k (f k x) l r

-- | Gives the new value, or the old one if it was deleted.
updateLookupWithKey :: Ord k => (k -> a -> Maybe a) -> k -> Map k a -> (Maybe a, Map k a)
updateLookupWithKey f !key !m =
  let !changed = updateWithKey f key m
   in (lookup key (if size changed == size m then changed else m), changed)

alter :: Ord k => (Maybe a -> Maybe a) -> k -> Map k a -> Map k a
alter f !key Nil = linkMaybe key (f Nothing) Nil Nil
alter f !key (Branch _ k x l r) = case compare key k of
  LT -> balance k x (alter f key l) r
  GT -> balance k x l (alter f key r)
  EQ -> linkMaybe k (f (Just x)) l r

alterF :: (Ord k, Functor f) => (Maybe a -> f (Maybe a)) -> k -> Map k a -> f (Map k a)
alterF f !key !m = let !old = lookup key m in fmap (\new -> alter (const new) key m) (f old)

updateAt :: (k -> a -> Maybe a) -> Int -> Map k a -> Map k a
updateAt _ !_ Nil = error "Map.updateAt: index out of range"
updateAt f !i (Branch _ k x l r) = case compare i (size l) of
  LT -> balanceRight k x (updateAt f i l) r
  GT -> balanceLeft k x l (updateAt f (i - size l - 1) r)
  EQ -> linkMaybe k (f k x) l r

deleteAt :: Int -> Map k a -> Map k a
deleteAt !i !m
  | i < 0 || i >= size m = error "Map.deleteAt: index out of range"
  | otherwise = updateAt (\_ _ -> Nothing) i m

updateMin :: (a -> Maybe a) -> Map k a -> Map k a
updateMin f m = updateMinWithKey (\_ x -> f x) m

updateMax :: (a -> Maybe a) -> Map k a -> Map k a
updateMax f m = updateMaxWithKey (\_ x -> f x) m

updateMinWithKey :: (k -> a -> Maybe a) -> Map k a -> Map k a
updateMinWithKey _ Nil = Nil
updateMinWithKey f !m = updateAt f 0 m

updateMaxWithKey :: (k -> a -> Maybe a) -> Map k a -> Map k a
updateMaxWithKey _ Nil = Nil
updateMaxWithKey f !m = updateAt f (size m - 1) m

deleteMin :: Map k a -> Map k a
deleteMin m = maybe Nil snd (minViewWithKey m)

deleteMax :: Map k a -> Map k a
deleteMax m = maybe Nil snd (maxViewWithKey m)

minViewWithKey :: Map k a -> Maybe ((k, a), Map k a)
minViewWithKey Nil = Nothing
minViewWithKey (Branch _ k x l r) = Just (case takeLeast k x l r of Taken key y rest -> ((key, y), rest))

maxViewWithKey :: Map k a -> Maybe ((k, a), Map k a)
maxViewWithKey Nil = Nothing
maxViewWithKey (Branch _ k x l r) = Just (case takeGreatest k x l r of Taken key y rest -> ((key, y), rest))

minView :: Map k a -> Maybe (a, Map k a)
minView m = fmap (\((_, x), rest) -> (x, rest)) (minViewWithKey m)

maxView :: Map k a -> Maybe (a, Map k a)
maxView m = fmap (\((_, x), rest) -> (x, rest)) (maxViewWithKey m)

deleteFindMin :: Map k a -> ((k, a), Map k a)
deleteFindMin m = case minViewWithKey m of
  Just view -> view
  Nothing -> (error "Map.deleteFindMin: can not return the minimal element of an empty map", Nil)

deleteFindMax :: Map k a -> ((k, a), Map k a)
deleteFindMax m = case maxViewWithKey m of
  Just view -> view
  Nothing -> (error "Map.deleteFindMax: can not return the maximal element of an empty map", Nil)
