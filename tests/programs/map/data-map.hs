{-# LANGUAGE RecordWildCards #-}
-- Every function of Data.Map, on seeded maps; what it evaluates; its errors.
import qualified Data.Map as M
import Querying
import Sampling
import Storing
import StoringInOrder

main :: IO ()
main = do
  storing
  storingInOrder
  querying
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
