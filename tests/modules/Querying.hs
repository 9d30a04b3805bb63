{-# LANGUAGE RecordWildCards #-}
-- The functions that Data.Map and Data.IntMap share and that `Storing` leaves out. Each suite says which map in its `Subject`.
module Querying where

import Sampling
import Storing
import qualified Subject as M

querying :: IO ()
querying = do
  check "size" $ \Case {..} -> (M.size a, M.null a, M.null M.empty)
  check "lookup" $ \Case {..} -> (M.lookup k a, a M.!? k, M.member k a, M.notMember k a, M.findWithDefault 0 k a, map (a M.!) (M.keys a))
  check "neighbours" $ \Case {..} -> (M.lookupLT k a, M.lookupLE k a, M.lookupGT k a, M.lookupGE k a)
  check "extremes" $ \Case {..} -> (M.lookupMin a, M.lookupMax a, M.findMin (M.insert k 0 a), M.findMax (M.insert k 0 a))
  check "delete" $ \Case {..} -> M.delete k a
  check "deleteMin" $ \Case {..} -> (M.deleteMin a, M.deleteMax a, M.deleteFindMin (M.insert k 0 a), M.deleteFindMax (M.insert k 0 a))
  check "views" $ \Case {..} -> (M.minView a, M.maxView a, M.minViewWithKey a, M.maxViewWithKey a)
  check "union" $ \Case {..} -> (M.union a b, M.unions [b, a], a <> b, mconcat [b, mempty, a])
  check "difference" $ \Case {..} -> (M.difference a b, b M.\\ a, M.withoutKeys a (M.keysSet b))
  check "intersection" $ \Case {..} -> (M.intersection a b, M.restrictKeys b (M.keysSet a), M.disjoint a b)
  check "compose" $ \Case {..} -> M.compose a (M.map (`mod` 7) b)
  check "submap" $ \Case {..} -> [(M.isSubmapOf x a, M.isProperSubmapOf x a) | x <- [a, b, M.filter even a]]
  check "submapBy" $ \Case {..} -> [(M.isSubmapOfBy (<=) x a, M.isProperSubmapOfBy (<) x a) | x <- [a, b, M.mapMaybe half a]]
  check "folds" $ \Case {..} -> (M.foldr (:) [] a, M.foldl (flip (:)) [] a, M.foldr' (:) [] a, M.foldl' (flip (:)) [] a)
  check "foldrWithKey" $ \Case {..} -> (M.foldrWithKey (\j x z -> j + x - z) 0 a, M.foldrWithKey' (\j x z -> j + x - z) 0 a)
  check "foldlWithKey" $ \Case {..} -> (M.foldlWithKey (\z j x -> j + x - z) 0 a, M.foldlWithKey' (\z j x -> j + x - z) 0 a)
  check "foldMapWithKey" $ \Case {..} -> M.foldMapWithKey (\j x -> [j, x]) (M.filterWithKey (\j _ -> j >= 0) a)
  check "lists" $ \Case {..} -> (M.keys a, M.elems a, M.assocs a, M.toAscList a, M.toDescList a, M.keysSet a)
  check "mapKeys" $ \Case {..} -> (M.mapKeys (`div` 3) a, M.mapKeysMonotonic (* 2) a)
  check "partition" $ \Case {..} -> (M.partition even a, M.partitionWithKey (<) a)
  check "split" $ \Case {..} -> (M.split k a, M.splitLookup k a, M.unions (M.splitRoot a))
  check "instances" $ \Case {..} -> (a == b, compare a b, Just a, read (show a) == a, fmap negate a, 'x' <$ a)
  check "Foldable" $ \Case {..} -> (sum a, product a, length a, null a, elem 3 a, foldr (-) 0 a, foldl (-) 0 a, maximum (M.insert k 0 a))
