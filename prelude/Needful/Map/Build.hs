-- | Making a map from a list. Keys that arrive in order take linear time.
{-# LAZY_VALUES Data.Map.Strict #-}
module Needful.Map.Build
  ( fromList, fromListWith, fromListWithKey, mapKeys, mapKeysWith
  , fromAscList, fromAscListWith, fromAscListWithKey, fromDistinctAscList
  , fromDescList, fromDescListWith, fromDescListWithKey, fromDistinctDescList
  ) where

import Needful.Map.Fold (toList)
import Needful.Map.Runs
import Needful.Map.Tree
import Needful.Map.Update

fromList :: Ord k => [(k, a)] -> Map k a
fromList entries = whileAscending Start entries

whileAscending :: Ord k => Ascent k a -> [(k, a)] -> Map k a
whileAscending !built [] = finishAscent built Nil
whileAscending !built ((!k, x) : rest) = case built of
  Ascent _ _ latest _ | latest >= k -> foldl' (\m (key, y) -> insert key y m) (insert k x (finishAscent built Nil)) rest
  _ -> whileAscending (ascend built Nil k x) rest

fromListWith :: Ord k => (a -> a -> a) -> [(k, a)] -> Map k a
fromListWith f entries = foldl' (\m (k, x) -> insertWith f k x m) Nil entries

fromListWithKey :: Ord k => (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromListWithKey f entries = foldl' (\m (k, x) -> insertWithKey f k x m) Nil entries

mapKeys :: Ord j => (k -> j) -> Map k a -> Map j a
mapKeys f m = fromList [(f k, x) | (k, x) <- toList m]

mapKeysWith :: Ord j => (a -> a -> a) -> (k -> j) -> Map k a -> Map j a
mapKeysWith combine f m = fromListWith combine [(f k, x) | (k, x) <- toList m]

fromDistinctAscList :: [(k, a)] -> Map k a
fromDistinctAscList entries = finishAscent (foldl' (\built (k, x) -> ascend built Nil k x) Start entries) Nil

fromDistinctDescList :: [(k, a)] -> Map k a
fromDistinctDescList entries = fromDistinctAscList (reverse entries)

fromAscList :: Eq k => [(k, a)] -> Map k a
fromAscList entries = fromAscListWith const entries

fromDescList :: Eq k => [(k, a)] -> Map k a
fromDescList entries = fromDescListWith const entries

fromAscListWith :: Eq k => (a -> a -> a) -> [(k, a)] -> Map k a
fromAscListWith f entries = fromAscListWithKey (const f) entries

fromDescListWith :: Eq k => (a -> a -> a) -> [(k, a)] -> Map k a
fromDescListWith f entries = fromDescListWithKey (const f) entries

fromAscListWithKey :: Eq k => (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromAscListWithKey f entries = fromDistinctAscList (combineRuns ($) f entries)

fromDescListWithKey :: Eq k => (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromDescListWithKey f entries = fromDistinctDescList (combineRuns ($) f entries)
