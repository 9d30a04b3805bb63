-- Text and ByteString through handles, mixed with each other and with String.
import Control.Exception
import qualified Data.ByteString.Builder as Builder
import qualified Data.ByteString.Char8 as B
import qualified Data.ByteString.Lazy.Char8 as L
import qualified Data.Text as T
import qualified Data.Text.IO as T
import qualified Data.Text.Lazy.IO as TL
import System.IO

attempt :: Show a => IO a -> IO ()
attempt action = (action >>= print) `catch` \e -> putStrLn (takeWhile (/= '\n') (show (e :: IOException)))

main :: IO ()
main = do
  mapM_ (`hSetEncoding` utf8) [stdin, stdout]
  B.getLine >>= print
  T.getLine >>= print
  getLine >>= putStrLn
  B.hGet stdin 3 >>= print
  L.hGet stdin 2 >>= L.putStrLn
  TL.getLine >>= TL.putStrLn
  attempt (B.hGet stdin (-1))
  attempt (B.hGetLine stdout)
  attempt (B.hPut stdin (B.pack "x"))
  attempt (T.hPutStr stdin (T.pack "x"))
  B.getLine >>= B.putStrLn
  attempt B.getLine
  attempt T.getLine
  T.getContents >>= print
  attempt B.getLine
  attempt (B.readFile "no such file")
  attempt (T.readFile "no such file")
  Builder.hPutBuilder stdout (Builder.stringUtf8 "\955\n")
