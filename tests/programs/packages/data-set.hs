{-# LANGUAGE RecordWildCards #-}
-- Every function of Data.Set, on seeded sets, and its errors.
import Data.Containers.ListUtils
import qualified Data.List as List
import qualified Data.Set as S
import Sampling

data Case = Case {k :: Int, xs :: [Int], a, b :: S.Set Int}

instance Seeded Case where
  generate n seed = Case (r `mod` (n + 2) - 1) xs (S.fromList xs) (S.fromList (take (r `mod` 23) others))
    where
      r : rs = randoms seed
      (xs, others) = splitAt n [x `mod` (2 * n + 3) - n | x <- rs]

none :: S.Set Int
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
  check "descending" $ \Case {..} -> (S.fromDescList (reverse (List.sort xs)), S.fromDistinctDescList (S.toDescList a))
  check "powerSet" $ \Case {..} -> (S.powerSet (S.take 4 a), S.valid (S.powerSet (S.take 6 a)))
  check "products" $ \Case {..} -> (S.cartesianProduct (S.take 2 a) (S.take 3 b), S.disjointUnion a b)
  check "antitone" $ \Case {..} -> (S.takeWhileAntitone (< k) a, S.dropWhileAntitone (< k) a, S.spanAntitone (< k) a)
  check "index" $ \Case {..} -> (S.lookupIndex k a, map (`S.findIndex` a) (S.toList a), map (`S.elemAt` a) [0 .. S.size a - 1])
  check "take" $ \Case {..} -> (S.take k a, S.drop k a, S.splitAt k a, S.deleteAt 0 (S.insert k a), S.lookupMin a, S.lookupMax a)
  check "Foldable" $ \Case {..} -> (sum a, product a, length a, null a, elem k a, foldMap show a, minimum (S.insert k a), maximum (S.insert k a))
  check "nubOrd" $ \Case {..} -> (nubOrd xs, nubOrdOn abs xs, nubInt xs, nubIntOn abs xs, take 3 (nubOrd [k ..]))
  probe "findMin" $ S.findMin none
  probe "findMax" $ S.findMax none
  probe "deleteFindMin" $ S.deleteFindMin none
  probe "deleteFindMax" $ S.deleteFindMax none
  probe "elemAt" $ S.elemAt 0 none
  probe "findIndex" $ S.findIndex 0 none
  probe "deleteAt" $ S.deleteAt 0 none
  probe "maximum" $ maximum none
