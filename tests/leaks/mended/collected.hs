import Control.Monad (forM, when)

announce :: Int -> IO [()]
announce n = forM [1 .. n] $ \i ->
  when (i == n) (print i)

main :: IO ()
main = do
  _ <- announce 4000
  putStrLn "done"
