-- A file that nothing can reach is closed, and one that can still be read stays open and locked.
import Control.Exception
import Control.Monad
import System.IO

main :: IO ()
main = do
  writeFile "score" "1\n2\n"
  writeFile "kept" "a\nb\n"
  kept <- readFile "kept"
  putStrLn (head (lines kept))
  forM_ [1 .. 3 :: Int] $ \_ -> do
    score <- readFile "score" >>= evaluate . read . head . lines
    work score
    writeFile "score" (show (score + 1 :: Int) ++ "\n2\n")
  readFile "score" >>= putStr
  openFile "log" WriteMode >>= (`hPutStrLn` "never closed")
  work 5
  readFile "log" >>= putStr
  try (writeFile "kept" "") >>= either (\e -> print (e :: IOException)) return
  putStr kept

-- Enough for GHC to collect garbage.
work :: Int -> IO ()
work n = print (length (show (product [1 .. 8000 + toInteger n])))
