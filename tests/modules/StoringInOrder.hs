{-# LANGUAGE RecordWildCards #-}
-- The functions that store values and that Data.IntMap lacks. Each suite says which map in its `Subject`.
module StoringInOrder where

import qualified Data.List as List
import Sampling
import Storing
import qualified Subject as M

storingInOrder :: IO ()
storingInOrder = do
  check "updateAt" $ \Case {..} -> M.updateAt (\j x -> half (j + x)) (M.size a `div` 2) (M.insert k 3 a)
  check "fromDescList" $ \Case {..} -> M.fromDescList (reverse (List.sort entries))
  check "fromDescListWith" $ \Case {..} -> M.fromDescListWith (-) (reverse (List.sort entries))
  check "fromDescListWithKey" $ \Case {..} -> M.fromDescListWithKey (\j x y -> j + x - y) (reverse (List.sort entries))
  check "fromDistinctDescList" $ \Case {..} -> M.fromDistinctDescList (M.toDescList a)
