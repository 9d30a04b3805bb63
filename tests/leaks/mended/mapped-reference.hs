import Control.Monad.ST
import Data.Foldable (for_)
import Data.STRef

total :: Int -> Maybe Int
total n = runST $ do
  ref <- newSTRef (Just 0)
  for_ [1 .. n] $ \i -> modifySTRef ref (\m -> fmap (+ i) m)
  readSTRef ref

main :: IO ()
main = print (total 4000)
