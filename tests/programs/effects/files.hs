-- Writing, reading and seeking in files, and the errors of each.
import Control.Exception
import System.IO
import System.IO.Error

report :: Show a => IO a -> IO ()
report action = tryIOError action >>= putStrLn . either show show

main :: IO ()
main = do
  let path = "scratch.txt"
  writeFile path "one\ntwo \955\n"
  appendFile path "three"
  readFile path >>= print . lines
  report (readFile "missing.txt")
  report (readFile path >>= \text -> writeFile path text `finally` evaluate (length text))
  report (withFile path ReadMode hGetContents >>= evaluate . length)
  h <- openFile path ReadWriteMode
  report (hGetLine h) >> report (hTell h) >> report (hFileSize h)
  hPutStr h "TWO" >> report (hGetChar h) >> report (hLookAhead h) >> report (hGetLine h)
  hSeek h SeekFromEnd (-2) >> report (hGetLine h) >> report (hIsEOF h) >> report (hGetLine h) >> report (hGetChar h)
  hSetFileSize h 7 >> hSeek h AbsoluteSeek 0
  report (mapM ($ h) [hIsOpen, hIsClosed, hIsReadable, hIsWritable, hIsSeekable, hIsTerminalDevice])
  text <- hGetContents h
  report (hGetLine h) >> report (hIsOpen h) >> print text >> report (hIsClosed h) >> report (hPutStr h "x")
  hClose h
  withFile path ReadMode (\r -> report (hPutStr r "x") >> report (hGetBuffering r))
  withFile path WriteMode (\w -> report (hGetLine w) >> hSetNewlineMode w (NewlineMode LF CRLF) >> hPutStr w "a\rb\nc\n")
  readFile' path >>= print
  withFile path ReadMode (\r -> hSetNewlineMode r universalNewlineMode >> hGetLine r >>= print >> hGetContents' r >>= print)
  withBinaryFile path WriteMode (`hPutStr` "ok\n\255\0")
  withBinaryFile path ReadMode hGetContents' >>= print
  withFile path ReadMode (\r -> report (hGetLine r) >> report (hGetLine r))
  let long = concat (replicate 30000 "\955x\8594")
  writeFile path long
  readFile path >>= print . (== long)
  withFile path ReadMode hGetLine >>= print . (== long)
  handle (\(ErrorCall _) -> readFile' path >>= print . (<= 3) . length) (writeFile path ("abc" ++ undefined))
