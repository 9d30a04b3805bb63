-- trace: countdown 2
import Control.Monad (when)

countdown :: Int -> IO ()
countdown n = when (n > 0) $ do
  print n
  countdown (n - 1)
