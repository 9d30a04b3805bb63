-- | The operations on one entry of an IntMap.
{-# LAZY_VALUES Data.IntMap.Strict #-}
module Needful.IntMap.Entry where

import qualified Data.Map.Lazy as Map
import Needful.IntMap.Type
import Prelude hiding (lookup, null)

infixl 9 !, !?

empty :: IntMap a
empty = IntMap Map.empty

singleton :: Key -> a -> IntMap a
singleton key x = IntMap (Map.singleton key x)

size :: IntMap a -> Int
size (IntMap m) = Map.size m

null :: IntMap a -> Bool
null (IntMap m) = Map.null m

lookup :: Key -> IntMap a -> Maybe a
lookup key (IntMap m) = Map.lookup key m

member :: Key -> IntMap a -> Bool
member key (IntMap m) = Map.member key m

notMember :: Key -> IntMap a -> Bool
notMember key (IntMap m) = Map.notMember key m

findWithDefault :: a -> Key -> IntMap a -> a
findWithDefault x key (IntMap m) = Map.findWithDefault x key m

(!) :: IntMap a -> Key -> a
m ! key = case lookup key m of
  Just x -> x
  Nothing -> error ("IntMap.!: key " ++ show key ++ " is not an element of the map")

(!?) :: IntMap a -> Key -> Maybe a
IntMap m !? key = m Map.!? key

lookupLT :: Key -> IntMap a -> Maybe (Key, a)
lookupLT key (IntMap m) = Map.lookupLT key m

lookupLE :: Key -> IntMap a -> Maybe (Key, a)
lookupLE key (IntMap m) = Map.lookupLE key m

lookupGT :: Key -> IntMap a -> Maybe (Key, a)
lookupGT key (IntMap m) = Map.lookupGT key m

lookupGE :: Key -> IntMap a -> Maybe (Key, a)
lookupGE key (IntMap m) = Map.lookupGE key m

lookupMin :: IntMap a -> Maybe (Key, a)
lookupMin (IntMap m) = Map.lookupMin m

lookupMax :: IntMap a -> Maybe (Key, a)
lookupMax (IntMap m) = Map.lookupMax m

findMin :: IntMap a -> (Key, a)
findMin m = case lookupMin m of
  Just found -> found
  Nothing -> error "findMin: empty map has no minimal element"

findMax :: IntMap a -> (Key, a)
findMax m = case lookupMax m of
  Just found -> found
  Nothing -> error "findMax: empty map has no maximal element"

insert :: Key -> a -> IntMap a -> IntMap a
insert key x (IntMap m) = IntMap (Map.insert key x m)

insertWith :: (a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
insertWith f key x (IntMap m) = IntMap (Map.insertWith f key x m)

insertWithKey :: (Key -> a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
insertWithKey f key x (IntMap m) = IntMap (Map.insertWithKey f key x m)

insertLookupWithKey :: (Key -> a -> a -> a) -> Key -> a -> IntMap a -> (Maybe a, IntMap a)
insertLookupWithKey f key x (IntMap m) = fmap IntMap (Map.insertLookupWithKey f key x m)

delete :: Key -> IntMap a -> IntMap a
delete key (IntMap m) = IntMap (Map.delete key m)

adjust :: (a -> a) -> Key -> IntMap a -> IntMap a
adjust f key (IntMap m) = IntMap (Map.adjust f key m)

adjustWithKey :: (Key -> a -> a) -> Key -> IntMap a -> IntMap a
adjustWithKey f key (IntMap m) = IntMap (Map.adjustWithKey f key m)

update :: (a -> Maybe a) -> Key -> IntMap a -> IntMap a
update f key (IntMap m) = IntMap (Map.update f key m)

updateWithKey :: (Key -> a -> Maybe a) -> Key -> IntMap a -> IntMap a
updateWithKey f key (IntMap m) = IntMap (Map.updateWithKey f key m)

-- | Unlike Data.Map's, this always gives the old value.
updateLookupWithKey :: (Key -> a -> Maybe a) -> Key -> IntMap a -> (Maybe a, IntMap a)
updateLookupWithKey f !key !m = (,) (lookup key m) $! updateWithKey f key m

alter :: (Maybe a -> Maybe a) -> Key -> IntMap a -> IntMap a
alter f key (IntMap m) = IntMap (Map.alter f key m)

alterF :: Functor f => (Maybe a -> f (Maybe a)) -> Key -> IntMap a -> f (IntMap a)
alterF f key (IntMap m) = fmap IntMap (Map.alterF f key m)

updateMin :: (a -> Maybe a) -> IntMap a -> IntMap a
updateMin f (IntMap m) = IntMap (Map.updateMin f m)

updateMax :: (a -> Maybe a) -> IntMap a -> IntMap a
updateMax f (IntMap m) = IntMap (Map.updateMax f m)

updateMinWithKey :: (Key -> a -> Maybe a) -> IntMap a -> IntMap a
updateMinWithKey f (IntMap m) = IntMap (Map.updateMinWithKey f m)

updateMaxWithKey :: (Key -> a -> Maybe a) -> IntMap a -> IntMap a
updateMaxWithKey f (IntMap m) = IntMap (Map.updateMaxWithKey f m)

deleteMin :: IntMap a -> IntMap a
deleteMin (IntMap m) = IntMap (Map.deleteMin m)

deleteMax :: IntMap a -> IntMap a
deleteMax (IntMap m) = IntMap (Map.deleteMax m)

minViewWithKey :: IntMap a -> Maybe ((Key, a), IntMap a)
minViewWithKey (IntMap m) = fmap (fmap IntMap) (Map.minViewWithKey m)

maxViewWithKey :: IntMap a -> Maybe ((Key, a), IntMap a)
maxViewWithKey (IntMap m) = fmap (fmap IntMap) (Map.maxViewWithKey m)

minView :: IntMap a -> Maybe (a, IntMap a)
minView (IntMap m) = fmap (fmap IntMap) (Map.minView m)

maxView :: IntMap a -> Maybe (a, IntMap a)
maxView (IntMap m) = fmap (fmap IntMap) (Map.maxView m)

deleteFindMin :: IntMap a -> ((Key, a), IntMap a)
deleteFindMin m = case minViewWithKey m of
  Just view -> view
  Nothing -> (error "deleteFindMin: empty map has no minimal element", empty)

deleteFindMax :: IntMap a -> ((Key, a), IntMap a)
deleteFindMax m = case maxViewWithKey m of
  Just view -> view
  Nothing -> (error "deleteFindMax: empty map has no maximal element", empty)
