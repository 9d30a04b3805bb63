import Data.IORef

largest :: Int -> Int
largest n = last (scanl max 0 [1 .. n])

main :: IO ()
main = do
  ref <- newIORef (0 :: Int)
  mapM_ (\i -> readIORef ref >>= \s -> writeIORef ref (s + i)) [1 .. 6000]
  readIORef ref >>= print
  print (largest 2000)
