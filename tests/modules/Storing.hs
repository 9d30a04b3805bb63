{-# LANGUAGE RecordWildCards #-}
-- The functions that store values in a map, and what they evaluate. Each suite says which map in its `Subject`.
module Storing where

import qualified Data.List as List
import Sampling
import qualified Subject as M

data Case = Case {k :: Int, entries :: [(Int, Int)], a, b :: M.Table}

instance Seeded Case where
  generate n seed = Case (r `mod` (n + 2) - 1) entries (M.fromList entries) (M.fromList (take (r `mod` 23) others))
    where
      r : rs = randoms seed
      (entries, others) = splitAt n [(x `mod` (2 * n + 3) - n, x `mod` 97) | x <- rs]

half :: Int -> Maybe Int
half x = if even x then Just (x `div` 2) else Nothing

side :: Int -> Either Int String
side x = if even x then Left x else Right (show x)

none, one :: M.Table
none = M.empty
one = M.singleton 1 1

storing :: IO ()
storing = do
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
