{-# LANGUAGE RecordWildCards #-}
-- The functions of a HashMap, and what they evaluate. Each suite says which map in its `Subject`.
module Hashing where

import Data.Hashable
import Data.List (sort)
import Sampling
import qualified Subject as M

-- Three keys share each hash, and hashes share their low bits, so that the trie is deep.
newtype Key = Key Int deriving (Eq, Ord, Show, Read)

instance Hashable Key where
  hashWithSalt _ (Key n) = n `div` 3 * 32 ^ (n `div` 3 `mod` 4)

data Case = Case {k :: Key, entries :: [(Key, Int)], a, b :: M.HashMap Key Int}

instance Seeded Case where
  generate size seed = Case (Key (r `mod` (n + 2) - 1)) entries (M.fromList entries) (M.fromList (take (r `mod` 23) others))
    where
      n = min 30 size
      r : rs = randoms seed
      (entries, others) = splitAt n [(Key (x `mod` (2 * n + 3) - n), x `mod` 97) | x <- rs]

half :: Int -> Maybe Int
half x = if even x then Just (x `div` 2) else Nothing

-- The order of colliding keys is not specified.
sorted :: Ord v => M.HashMap Key v -> [(Int, v)]
sorted m = sort [(n, x) | (Key n, x) <- M.toList m]

hashing :: IO ()
hashing = do
  check "query" $ \Case {..} -> (M.lookup k a, M.member k b, M.findWithDefault 0 k a, M.size a, M.null b, M.isSubmapOf (M.filter even a) a, M.isSubmapOf a b)
  check "entry" $ \Case {..} -> map sorted [M.insert k 0 a, M.insertWith (-) k 1 a, M.delete k a, M.adjust negate k a, M.update half k a, M.alter (maybe (Just 0) half) k a]
  check "alterF" $ \Case {..} -> map sorted (M.alterF (\old -> [Nothing, old, Just 0]) k b)
  check "combine" $ \Case {..} -> map sorted [M.union a b, M.unionWith (-) b a, M.unions [b, a], M.difference a b, M.differenceWith (\x y -> half (x - y)) a b, M.intersection a b, M.intersectionWith (-) a b]
  check "whole" $ \Case {..} -> map sorted [M.mapWithKey (\(Key n) -> (+ n)) a, M.mapMaybe half a, M.filterWithKey (\j _ -> j > k) a, M.fromListWith (-) entries, M.mapKeys (\(Key n) -> Key (-n)) a]
  check "equal" $ \Case {..} -> (a == b, a == M.fromList (reverse (M.toList a)), foldr M.delete a (M.keys b) == M.difference a b, read (show a) == a, hash a == hash (M.fromList (reverse (M.toList a))))
  check "order" $ \Case {..} ->
    let m = M.fromList [(show j, x) | (j, x) <- take 9 entries]
     in (m, M.foldl' (-) 0 m, M.foldr' (-) 0 m, M.foldlWithKey (\s j _ -> j ++ s) "" m, fst (M.traverseWithKey (\j x -> (j, x)) m), hash m)
  let one = M.singleton 'a' 1
  probe "insert" $ M.keys (M.insert 'a' u one)
  probe "insertWith" $ M.keys (M.insertWith const 'a' u one)
  probe "insertWith unused" $ M.keys (M.insertWith (\_ old -> old) 'a' u one)
  probe "adjust" $ M.keys (M.adjust (+ u) 'a' one)
  probe "unionWith" $ M.keys (M.unionWith (\_ _ -> u) one one)
  probe "map" $ M.keys (M.map (+ u) one)
  probe "fromList" $ M.keys (M.fromList [('a', u)])
  probe "!" $ one M.! 'b'
