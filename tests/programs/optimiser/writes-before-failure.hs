-- A handler sees each write that was made before the failure, however strict the function that made it.
import Control.Exception
import Control.Monad
import Data.IORef

record :: IORef Int -> Int -> Int -> IO ()
record stage n x = do
  writeIORef stage n
  if x > 100 then record stage (n + 1) (x - 1) else return ()

main :: IO ()
main = do
  stage <- newIORef 0
  seen <- forM [1 .. 30000] $ \i -> do
    (readIORef stage >>= \s -> record stage i (sum [1 .. s `mod` 7] `div` (i `mod` 3))) `catch` \DivideByZero -> return ()
    readIORef stage
  print (sum seen)
