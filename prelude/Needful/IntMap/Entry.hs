-- | The operations on one entry of an IntMap.
{-# LAZY_VALUES Data.IntMap.Strict #-}
module Needful.IntMap.Entry where

import Needful.IntMap.Trie
import Needful.IntMap.Type ()
import Prelude hiding (lookup, null)
import qualified Prelude

infixl 9 !, !?

empty :: IntMap a
empty = Nil

singleton :: Key -> a -> IntMap a
singleton key x = Tip key x

size :: IntMap a -> Int
size m = length m

null :: IntMap a -> Bool
null m = Prelude.null m

lookup :: Key -> IntMap a -> Maybe a
lookup !key (Bin pivot l r) = if key < pivot then lookup key l else lookup key r
lookup key (Tip k x) | k == key = Just x
lookup _ _ = Nothing

member :: Key -> IntMap a -> Bool
member key m = case lookup key m of
  Just _ -> True
  Nothing -> False

notMember :: Key -> IntMap a -> Bool
notMember key m = not (member key m)

findWithDefault :: a -> Key -> IntMap a -> a
findWithDefault absent key m = maybe absent id (lookup key m)

(!) :: IntMap a -> Key -> a
m ! key = case lookup key m of
  Just x -> x
  Nothing -> error ("IntMap.!: key " ++ show key ++ " is not an element of the map")

(!?) :: IntMap a -> Key -> Maybe a
m !? key = lookup key m

lookupLT :: Key -> IntMap a -> Maybe (Key, a)
lookupLT !key !m = if key == minBound then Nothing else lookupLE (key - 1) m

lookupLE :: Key -> IntMap a -> Maybe (Key, a)
lookupLE !key m@(Bin pivot l r)
  | isOutside key pivot = if key < pivot then Nothing else lookupMax m
  | key < pivot = lookupLE key l
  | otherwise = case lookupLE key r of
      Nothing -> lookupMax l
      found -> found
lookupLE key (Tip k x) | k <= key = Just (k, x)
lookupLE _ _ = Nothing

lookupGT :: Key -> IntMap a -> Maybe (Key, a)
lookupGT !key !m = if key == maxBound then Nothing else lookupGE (key + 1) m

lookupGE :: Key -> IntMap a -> Maybe (Key, a)
lookupGE !key m@(Bin pivot l r)
  | isOutside key pivot = if key < pivot then lookupMin m else Nothing
  | key >= pivot = lookupGE key r
  | otherwise = case lookupGE key l of
      Nothing -> lookupMin r
      found -> found
lookupGE key (Tip k x) | k >= key = Just (k, x)
lookupGE _ _ = Nothing

lookupMin :: IntMap a -> Maybe (Key, a)
lookupMin Nil = Nothing
lookupMin (Tip k x) = Just (k, x)
lookupMin (Bin _ l _) = lookupMin l

lookupMax :: IntMap a -> Maybe (Key, a)
lookupMax Nil = Nothing
lookupMax (Tip k x) = Just (k, x)
lookupMax (Bin _ _ r) = lookupMax r

findMin :: IntMap a -> (Key, a)
findMin m = case lookupMin m of
  Just found -> found
  Nothing -> error "findMin: empty map has no minimal element"

findMax :: IntMap a -> (Key, a)
findMax m = case lookupMax m of
  Just found -> found
  Nothing -> error "findMax: empty map has no maximal element"

insert :: Key -> a -> IntMap a -> IntMap a
insert !key x m@(Bin pivot l r)
  | isOutside key pivot = link key (Tip key x) pivot m
  | key < pivot = Bin pivot (insert key x l) r
  | otherwise = Bin pivot l (insert key x r)
insert key x m@(Tip k _) | k /= key = link key (Tip key x) k m
insert key x _ = Tip key x

insertWith :: (a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
insertWith f !key new m = replaced (maybe (Tip key new) (\old -> Tip key (f new old))) key m

insertWithKey :: (Key -> a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
insertWithKey f !key new m = insertWith (f key) key new m

insertLookupWithKey :: (Key -> a -> a -> a) -> Key -> a -> IntMap a -> (Maybe a, IntMap a)
insertLookupWithKey f !key new !m = (lookup key m, insertWithKey f key new m)

delete :: Key -> IntMap a -> IntMap a
delete key m = replaced (\_ -> Nil) key m

adjust :: (a -> a) -> Key -> IntMap a -> IntMap a
adjust f key m = update (\x -> Just (f x)) key m

adjustWithKey :: (Key -> a -> a) -> Key -> IntMap a -> IntMap a
adjustWithKey f !key m = adjust (f key) key m

update :: (a -> Maybe a) -> Key -> IntMap a -> IntMap a
update f key m = alter (>>= f) key m

updateWithKey :: (Key -> a -> Maybe a) -> Key -> IntMap a -> IntMap a
updateWithKey f !key m = update (f key) key m

-- | Unlike Data.Map's, this always gives the old value.
updateLookupWithKey :: (Key -> a -> Maybe a) -> Key -> IntMap a -> (Maybe a, IntMap a)
updateLookupWithKey f !key !m = (,) (lookup key m) $! updateWithKey f key m

alter :: (Maybe a -> Maybe a) -> Key -> IntMap a -> IntMap a
alter f !key m = replaced (\old -> tip key (f old)) key m

alterF :: Functor f => (Maybe a -> f (Maybe a)) -> Key -> IntMap a -> f (IntMap a)
alterF f !key !m = fmap (\new -> alter (\_ -> new) key m) (f (lookup key m))

updateMin :: (a -> Maybe a) -> IntMap a -> IntMap a
updateMin f m = updateMinWithKey (\_ -> f) m

updateMax :: (a -> Maybe a) -> IntMap a -> IntMap a
updateMax f m = updateMaxWithKey (\_ -> f) m

updateMinWithKey :: (Key -> a -> Maybe a) -> IntMap a -> IntMap a
updateMinWithKey _ Nil = Nil
updateMinWithKey f (Tip k x) = tip k (f k x)
updateMinWithKey f (Bin pivot l r) = let !changed = updateMinWithKey f l in bin pivot changed r

updateMaxWithKey :: (Key -> a -> Maybe a) -> IntMap a -> IntMap a
updateMaxWithKey _ Nil = Nil
updateMaxWithKey f (Tip k x) = tip k (f k x)
updateMaxWithKey f (Bin pivot l r) = let !changed = updateMaxWithKey f r in bin pivot l changed

deleteMin :: IntMap a -> IntMap a
deleteMin m = updateMinWithKey (\_ _ -> Nothing) m

deleteMax :: IntMap a -> IntMap a
deleteMax m = updateMaxWithKey (\_ _ -> Nothing) m

minViewWithKey :: IntMap a -> Maybe ((Key, a), IntMap a)
minViewWithKey !m = fmap (\entry -> (entry, deleteMin m)) (lookupMin m)

maxViewWithKey :: IntMap a -> Maybe ((Key, a), IntMap a)
maxViewWithKey !m = fmap (\entry -> (entry, deleteMax m)) (lookupMax m)

minView :: IntMap a -> Maybe (a, IntMap a)
minView !m = fmap (\(_, x) -> (x, deleteMin m)) (lookupMin m)

maxView :: IntMap a -> Maybe (a, IntMap a)
maxView !m = fmap (\(_, x) -> (x, deleteMax m)) (lookupMax m)

deleteFindMin :: IntMap a -> ((Key, a), IntMap a)
deleteFindMin m = case minViewWithKey m of
  Just view -> view
  Nothing -> (error "deleteFindMin: empty map has no minimal element", empty)

deleteFindMax :: IntMap a -> ((Key, a), IntMap a)
deleteFindMax m = case maxViewWithKey m of
  Just view -> view
  Nothing -> (error "deleteFindMax: empty map has no maximal element", empty)
