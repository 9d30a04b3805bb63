import System.IO

countLines :: IO Int
countLines = walk 4000

walk :: Int -> IO Int
walk 0 = return 0
walk n = do
  hFlush stdout
  rest <- walk (n - 1)
  return (rest + n)

main :: IO ()
main = countLines >>= print
