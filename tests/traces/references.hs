-- trace: counter
import Data.IORef

counter = do
  r <- newIORef 0
  modifyIORef r (+ 1)
  readIORef r
