-- An mdo is cut into the shortest recursive runs; a rec is one run.
{-# LANGUAGE RecursiveDo #-}
import Data.IORef

data Node = Node Int (IORef Node)

walk :: Int -> Node -> IO [Int]
walk 0 _ = return []
walk n (Node x next) = (x :) <$> (readIORef next >>= walk (n - 1))

main :: IO ()
main = do
  rec a <- Node 1 <$> newIORef b
      b <- Node 2 <$> newIORef a
  walk 5 a >>= print
  print (take 4 <$> mdo { xs <- Just (1 : map negate xs); return xs })
  mdo
    c <- return 'x'
    putChar c
    let evens = 0 : map succ odds
    odds <- return (map succ evens)
    print (take 3 evens, take 3 (odds :: [Int]))
    putStrLn "done"
