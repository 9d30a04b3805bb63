{-# LANGUAGE RecordWildCards #-}
-- Every function of Data.Map, on seeded maps; what it evaluates; its errors.
import qualified Data.List as List
import qualified Data.Map as M
import Sampling
import Storing

main :: IO ()
main = do
  storing
  check "updateAt" $ \Case {..} -> M.updateAt (\j x -> half (j + x)) (M.size a `div` 2) (M.insert k 3 a)
  check "fromDescList" $ \Case {..} -> M.fromDescList (reverse (List.sort entries))
  check "fromDescListWith" $ \Case {..} -> M.fromDescListWith (-) (reverse (List.sort entries))
  check "fromDescListWithKey" $ \Case {..} -> M.fromDescListWithKey (\j x y -> j + x - y) (reverse (List.sort entries))
  check "fromDistinctDescList" $ \Case {..} -> M.fromDistinctDescList (M.toDescList a)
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
  check "index" $ \Case {..} -> (M.lookupIndex k a, map (`M.findIndex` a) (M.keys a), map (`M.elemAt` a) [0 .. M.size a - 1])
  check "deleteAt" $ \Case {..} -> M.deleteAt (M.size a `div` 2) (M.insert k 0 a)
  check "take" $ \Case {..} -> (M.take k a, M.drop k a, M.splitAt k a)
  check "antitone" $ \Case {..} -> (M.takeWhileAntitone (< k) a, M.dropWhileAntitone (< k) a, M.spanAntitone (< k) a)
  check "valid" $ \Case {..} -> all M.valid (scanl (flip M.delete) (a <> b) (map fst entries) ++ [a M.\\ b, M.filter even a, M.drop k a])
  probe "!" $ one M.! 2
  probe "findMin" $ M.findMin none
  probe "findMax" $ M.findMax none
  probe "maximum" $ maximum none
  probe "foldr stops" $ M.foldr const u (M.insert 2 u one)
  probe "elemAt" $ M.elemAt 1 one
  probe "findIndex" $ M.findIndex 2 one
  probe "deleteAt" $ M.deleteAt 1 one
  probe "deleteFindMin" $ M.deleteFindMin none
  probe "deleteFindMax" $ M.deleteFindMax none
