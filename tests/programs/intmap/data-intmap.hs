-- Every function of Data.IntMap, on seeded maps; what it evaluates; its errors.
import qualified Data.IntMap as M
import Querying
import Sampling
import Storing

main :: IO ()
main = do
  storing
  querying
  probe "!" $ one M.! 2
  probe "findMin" $ M.findMin none
  probe "findMax" $ M.findMax none
  probe "maximum" $ maximum none
  probe "foldr stops" $ M.foldr const u (M.insert 2 u one)
  probe "deleteFindMin" $ M.deleteFindMin none
  probe "deleteFindMax" $ M.deleteFindMax none
