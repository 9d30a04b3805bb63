{-# LANGUAGE RecordWildCards #-}
-- Every function of Data.IntSet, on seeded sets, and its errors.
import qualified Data.IntSet as S
import qualified Data.List as List
import Sampling

data Case = Case {k :: Int, xs :: [Int], a, b :: S.IntSet}

instance Seeded Case where
  generate n seed = Case (r `mod` (n + 2) - 1) xs (S.fromList xs) (S.fromList (take (r `mod` 23) others))
    where
      r : rs = randoms seed
      (xs, others) = splitAt n [x `mod` (2 * n + 3) - n | x <- rs]

none :: S.IntSet
none = S.empty

main :: IO ()
main = do
  check "size" $ \Case {..} -> (S.size a, S.null a, S.null S.empty, S.singleton k)
  check "insert" $ \Case {..} -> (S.insert k a, S.delete k a, S.alterF (\present -> [present, not present]) k a)
  check "member" $ \Case {..} -> (S.member k a, S.notMember k a, S.lookupLT k a, S.lookupLE k a, S.lookupGT k a, S.lookupGE k a)
  check "ordered lists" $ \Case {..} -> (S.fromAscList (List.sort xs), S.fromDistinctAscList (S.toList a), S.elems a, S.toAscList a, S.toDescList a)
  check "subset" $ \Case {..} -> [(S.isSubsetOf x a, S.isProperSubsetOf x a, S.disjoint x a) | x <- [a, b, S.filter even a]]
  check "combine" $ \Case {..} -> (S.union a b, S.unions [a, b], S.difference a b, b S.\\ a, S.intersection a b)
  check "divide" $ \Case {..} -> (S.partition even a, S.split k a, S.splitMember k a, S.unions (S.splitRoot a))
  check "map" $ \Case {..} -> (S.map (`div` 3) a, S.mapMonotonic (* 2) a)
  check "folds" $ \Case {..} -> (S.fold (-) 0 a, S.foldr (:) [] a, S.foldl (-) 0 a, S.foldr' (-) 0 a, S.foldl' (flip (:)) [] a)
  check "extremes" $ \Case {..} -> let c = S.insert k a in (S.findMin c, S.findMax c, S.deleteFindMin c, S.deleteFindMax c)
  check "views" $ \Case {..} -> (S.deleteMin a, S.deleteMax a, S.minView a, S.maxView a)
  check "instances" $ \Case {..} -> (a == b, compare (S.map abs a) (S.map abs b), Just a, read (show a) == a, a <> b, mconcat [a, mempty])
  probe "findMin" $ S.findMin none
  probe "findMax" $ S.findMax none
  probe "deleteFindMin" $ S.deleteFindMin none
  probe "deleteFindMax" $ S.deleteFindMax none
