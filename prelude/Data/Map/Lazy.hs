-- | Maps from ordered keys to values, which are stored unevaluated.
{-# LAZY_VALUES Data.Map.Strict #-}
module Data.Map.Lazy
  ( Map, empty, singleton, size, keysSet, fromSet, restrictKeys, withoutKeys
  , module Needful.Map.Build
  , module Needful.Map.Combine
  , module Needful.Map.Filter
  , module Needful.Map.Fold
  , module Needful.Map.Query
  , module Needful.Map.Update
  ) where

import Needful.Map.Build
import Needful.Map.Combine
import Needful.Map.Filter
import Needful.Map.Fold
import Needful.Map.Instances ()
import Needful.Map.Query
import Needful.Map.Tree
import Needful.Map.Update
import Needful.Set.Type (Set (..))
import Prelude (Ord)

keysSet :: Map k a -> Set k
keysSet Nil = Set Nil
keysSet (Branch n k _ l r) = case (keysSet l, keysSet r) of
  (Set l', Set r') -> Set (Branch n k () l' r')

fromSet :: (k -> a) -> Set k -> Map k a
fromSet f (Set s) = mapWithKey (\k _ -> f k) s

restrictKeys :: Ord k => Map k a -> Set k -> Map k a
restrictKeys m (Set s) = intersection m s

withoutKeys :: Ord k => Map k a -> Set k -> Map k a
withoutKeys m (Set s) = difference m s
