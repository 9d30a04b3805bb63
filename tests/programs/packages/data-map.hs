{-# LANGUAGE RecordWildCards #-}
-- Every function of Data.Map, on seeded maps; what it evaluates; its errors.
import Control.Exception (ErrorCall (..), evaluate, handle)
import qualified Data.List as List
import qualified Data.Map as M

data Case = Case {k :: Int, entries :: [(Int, Int)], a, b :: M.Map Int Int}

generate :: Int -> Int -> Case
generate n seed = Case (r `mod` (n + 2) - 1) entries (M.fromList entries) (M.fromList (take (r `mod` 23) others))
  where
    r : rs = randoms seed
    (entries, others) = splitAt n [(x `mod` (2 * n + 3) - n, x `mod` 97) | x <- rs]

half :: Int -> Maybe Int
half x = if even x then Just (x `div` 2) else Nothing

side :: Int -> Either Int String
side x = if even x then Left x else Right (show x)

u :: Int
u = error "evaluated"

none, one :: M.Map Int Int
none = M.empty
one = M.singleton 1 1

randoms :: Int -> [Int]
randoms = map (`div` 8) . drop 2 . iterate (\s -> s * 48271 `mod` 2147483647)

-- Prints the answer for one small case, and a checksum of the answers for many.
check :: Show r => String -> (Case -> r) -> IO ()
check name f = putStrLn (name ++ ": " ++ show (f (generate 4 1)) ++ " " ++ show checksum)
  where checksum = List.foldl' (\h c -> (h * 31 + fromEnum c) `mod` 1000003) 0 (concatMap (show . f) cases)

cases :: [Case]
cases = zipWith generate [0, 1, 2, 3, 5, 8, 9, 13, 21, 40] [2 ..]

-- Prints a value, or the first line of the error that it raises.
probe :: Show r => String -> r -> IO ()
probe name r = handle (\(ErrorCall message) -> say message) (evaluate (length (show r)) >> say (show r))
  where say text = putStrLn (name ++ ": " ++ takeWhile (/= '\n') text)

main :: IO ()
main = do
  check "singleton" $ \Case {..} -> M.singleton k 'x'
  check "insert" $ \Case {..} -> M.insert k 0 a
  check "insertWith" $ \Case {..} -> M.insertWith (-) k 1 a
  check "insertWithKey" $ \Case {..} -> M.insertWithKey (\j x y -> j + x - y) k 1 a
  check "insertLookupWithKey" $ \Case {..} -> M.insertLookupWithKey (\j x y -> j + x - y) k 1 a
  check "adjust" $ \Case {..} -> M.adjust negate k a
  check "adjustWithKey" $ \Case {..} -> M.adjustWithKey (-) k a
  check "update" $ \Case {..} -> M.update half k a
  check "updateWithKey" $ \Case {..} -> M.updateWithKey (\j x -> half (j + x)) k a
  check "updateLookupWithKey" $ \Case {..} -> M.updateLookupWithKey (\j x -> half (j + x)) k a
  check "alter" $ \Case {..} -> M.alter (maybe (Just 0) half) k a
  check "alterF" $ \Case {..} -> M.alterF (\old -> [Nothing, old, Just 0]) k a
  check "updateMin" $ \Case {..} -> M.updateMin half (M.insert k 3 a)
  check "updateMax" $ \Case {..} -> M.updateMax half (M.insert k 3 a)
  check "updateMinWithKey" $ \Case {..} -> M.updateMinWithKey (\j x -> half (j + x)) (M.insert k 3 a)
  check "updateMaxWithKey" $ \Case {..} -> M.updateMaxWithKey (\j x -> half (j + x)) (M.insert k 3 a)
  check "unionWith" $ \Case {..} -> M.unionWith (-) a b
  check "unionWithKey" $ \Case {..} -> M.unionWithKey (\j x y -> j + x - y) a b
  check "unionsWith" $ \Case {..} -> M.unionsWith (-) [a, b, a]
  check "differenceWith" $ \Case {..} -> M.differenceWith (\x y -> half (x - y)) a b
  check "differenceWithKey" $ \Case {..} -> M.differenceWithKey (\j x y -> half (j + x - y)) a b
  check "intersectionWith" $ \Case {..} -> M.intersectionWith (,) a b
  check "intersectionWithKey" $ \Case {..} -> M.intersectionWithKey (,,) a b
  check "mergeWithKey" $ \Case {..} -> M.mergeWithKey (\j x y -> half (j + x - y)) (M.mapMaybe half) (M.map negate) a b
  check "map" $ \Case {..} -> M.map negate a
  check "mapWithKey" $ \Case {..} -> M.mapWithKey (,) a
  check "traverseWithKey" $ \Case {..} -> M.traverseWithKey (\j x -> ([j], x + 1)) (M.filterWithKey (\j _ -> j >= 0) a)
  check "traverseMaybeWithKey" $ \Case {..} -> M.traverseMaybeWithKey (\j x -> ([j], half x)) (M.filterWithKey (\j _ -> j >= 0) a)
  check "mapAccum" $ \Case {..} -> M.mapAccum (\s x -> (x : s, length s)) [] a
  check "mapAccumWithKey" $ \Case {..} -> M.mapAccumWithKey (\s j x -> (j : s, length s + x)) [] a
  check "mapAccumRWithKey" $ \Case {..} -> M.mapAccumRWithKey (\s j x -> (j : s, length s + x)) [] a
  check "mapKeysWith" $ \Case {..} -> M.mapKeysWith (-) (`div` 3) a
  check "mapMaybe" $ \Case {..} -> M.mapMaybe half a
  check "mapMaybeWithKey" $ \Case {..} -> M.mapMaybeWithKey (\j x -> half (j + x)) a
  check "mapEither" $ \Case {..} -> M.mapEither side a
  check "mapEitherWithKey" $ \Case {..} -> M.mapEitherWithKey (\j x -> side (j + x)) a
  check "fromSet" $ \Case {..} -> M.fromSet show (M.keysSet a)
  check "fromList" $ \Case {..} -> M.fromList entries
  check "fromListWith" $ \Case {..} -> M.fromListWith (-) entries
  check "fromListWithKey" $ \Case {..} -> M.fromListWithKey (\j x y -> j + x - y) entries
  check "fromAscList" $ \Case {..} -> M.fromAscList (List.sort entries)
  check "fromAscListWith" $ \Case {..} -> M.fromAscListWith (-) (List.sort entries)
  check "fromAscListWithKey" $ \Case {..} -> M.fromAscListWithKey (\j x y -> j + x - y) (List.sort entries)
  check "fromDistinctAscList" $ \Case {..} -> M.fromDistinctAscList (M.toList a)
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
  probe "keys" $ M.keys (M.singleton 1 u)
  probe "insert" $ M.keys (M.insert 1 u one)
  probe "insertWith" $ M.keys (M.insertWith const 1 u one)
  probe "insertWith unused" $ M.keys (M.insertWith (\_ old -> old) 1 u one)
  probe "adjust" $ M.keys (M.adjust (+ u) 1 one)
  probe "alter" $ M.keys (M.alter (\_ -> Just u) 2 one)
  probe "update" $ M.keys (M.update (\_ -> Just u) 1 one)
  probe "unionWith" $ M.keys (M.unionWith (\_ _ -> u) one one)
  probe "intersectionWith" $ M.keys (M.intersectionWith (\_ _ -> u) one one)
  probe "map" $ M.keys (M.map (+ u) one)
  probe "mapMaybe" $ M.keys (M.mapMaybe (\_ -> Just u) one)
  probe "mapAccum" $ M.keys (snd (M.mapAccum (\s _ -> (s, u)) () one))
  probe "traverseWithKey" $ fmap M.keys (M.traverseWithKey (\_ _ -> Just u) one)
  probe "fromSet" $ M.keys (M.fromSet (const u) (M.keysSet one))
  probe "fromList" $ M.keys (M.fromList [(1, u), (1, 2)])
  probe "fromListWith" $ M.keys (M.fromListWith (+) [(1, 2), (1, u)])
  probe "fromAscList" $ M.keys (M.fromAscList [(1, u)])
  probe "findWithDefault" $ M.findWithDefault u 1 one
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
