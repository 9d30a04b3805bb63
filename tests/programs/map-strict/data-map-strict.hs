{-# LANGUAGE RecordWildCards #-}
-- The functions of Data.Map.Strict that store values, on seeded maps, and what they evaluate.
import qualified Data.List as List
import qualified Data.Map.Strict as M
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
