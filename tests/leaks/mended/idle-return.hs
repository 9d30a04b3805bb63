import Control.Monad

tick :: Int -> IO ()
tick n = when (n > 0) $ do
  when (n == 7) (putStrLn "seven")
  tick (n - 1)
  return ()

main :: IO ()
main = tick 4000
