-- Arrays, trees, graphs and splitting give the same answers under each strategy.
import Control.DeepSeq
import Control.Monad (forM_)
import Data.Array
import Data.Array.ST
import Data.Containers.ListUtils
import Data.Graph
import Data.List.Split
import Data.Tree

main :: IO ()
main = do
  print (foldr (\i a -> a // [(i `mod` 3, i)]) (listArray (0, 2) [0, 0, 0]) [1 .. 32])
  print (foldr (\_ -> fmap succ) (array ('a', 'b') [('b', 1), ('a', 2)]) [1 .. 32])
  print (listArray (0, 5) "ab" ! 1, accumArray (+) 0 (0, 2) [(i `mod` 3, i) | i <- [1 .. 10]], sum (listArray (1, 3) [1, 2, 3]))
  print $ runSTUArray $ do
    fibs <- newArray (0, 40 :: Int) (1 :: Int)
    forM_ [2 .. 40] $ \i -> do
      x <- readArray fibs (i - 1)
      y <- readArray fibs (i - 2)
      writeArray fibs i (x + y)
    return fibs
  print (runSTArray (newArray_ (0, 3) >>= \a -> writeArray a 2 'x' >> return a) ! 2)
  print (stronglyConnComp [('a', 1, [2]), ('b', 2, [1, 3]), ('c', 3, [])], topSort (buildG (1, 4) [(1, 3), (3, 2), (4, 1)]))
  print (bcc (buildG (1, 3) [(1, 2), (2, 1), (2, 3), (3, 2)]))
  putStr (drawTree (fmap show (unfoldTree (\n -> (n, [1 .. n - 1])) 3)))
  print (levels (Node 1 [Node 2 [Node 4 []], Node 3 []]), nubOrd "mississippi", force [Just 'x'])
  print (splitOn ", " (concat (replicate 32 "ab, ")), chunksOf 2 [1 .. 65], wordsBy (== '-') "--a-b--", split (condense (endsWith ".")) "a..b")
