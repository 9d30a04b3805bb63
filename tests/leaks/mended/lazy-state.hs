import Control.Monad.State

count :: Int -> StateT Int IO ()
count 0 = return ()
count n = do
  total <- get
  put (total + n)
  count (n - 1)

main :: IO ()
main = execStateT (count 4000) 0 >>= print
