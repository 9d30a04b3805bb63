-- Each operation on a handle in each state, and what it gives or throws.
import Control.Exception
import Control.Monad
import System.IO

attempt :: Show a => String -> IO a -> IO ()
attempt name action = do
  result <- try action
  putStrLn ("  " ++ name ++ ": " ++ either (\e -> show (e :: IOException)) show result)

operations :: [(String, Handle -> IO String)]
operations =
  [ op "hGetChar" hGetChar, op "hGetLine" hGetLine, op "hLookAhead" hLookAhead, op "hIsEOF" hIsEOF
  , op "hReady" hReady, op "hGetContents" (fmap length . hGetContents), op "hGetContents'" hGetContents'
  , op "hPutStr" (`hPutStr` "x"), op "hPutStr of nothing" (`hPutStr` "")
  , op "hPutStrLn" (`hPutStrLn` ""), op "hFlush" hFlush
  , op "hSeek" (\h -> hSeek h AbsoluteSeek 1), op "hSeek before the start" (\h -> hSeek h RelativeSeek (-9))
  , op "hSeek to a negative place" (\h -> hSeek h AbsoluteSeek (-1))
  , op "hTell" hTell, op "hGetPosn" hGetPosn, op "hFileSize" hFileSize, op "hSetFileSize" (`hSetFileSize` 1)
  , op "hSetFileSize below zero" (`hSetFileSize` (-1))
  , op "hSetBuffering" (`hSetBuffering` LineBuffering), op "an empty buffer" (`hSetBuffering` BlockBuffering (Just 0))
  , op "hGetBuffering" hGetBuffering, op "hSetBinaryMode" (`hSetBinaryMode` True)
  , op "hSetEncoding" (`hSetEncoding` latin1), op "hGetEncoding" hGetEncoding
  , op "hSetNewlineMode" (`hSetNewlineMode` universalNewlineMode), op "hSetEcho" (`hSetEcho` False)
  , op "hGetEcho" hGetEcho, op "hIsTerminalDevice" hIsTerminalDevice, op "hIsOpen" hIsOpen, op "hIsClosed" hIsClosed
  , op "hIsReadable" hIsReadable, op "hIsWritable" hIsWritable, op "hIsSeekable" hIsSeekable
  , op "hShow" (fmap (takeWhile (/= ',') . drop 7) . hShow)
  ]
  where
    op :: Show a => String -> (Handle -> IO a) -> (String, Handle -> IO String)
    op name use = (name, use >=> evaluate . show)

newtype Plain = Plain String
instance Show Plain where show (Plain text) = text

main :: IO ()
main = do
  let states =
        [(show mode, mode, \_ -> return ()) | mode <- [ReadMode ..]]
          ++ [("closed", ReadWriteMode, hClose), ("semi-closed", ReadMode, void . hGetContents)]
          ++ [("at the end", ReadMode, \h -> hSeek h SeekFromEnd 0)]
  forM_ states $ \(state, mode, prepare) -> do
    putStrLn state
    forM_ operations $ \(name, use) -> do
      writeFile "f" "ab\n"
      attempt name (bracket (openFile "f" mode) hClose (\h -> prepare h >> Plain <$> use h))
  putStrLn "encodings"
  forM_ [(`hSetEncoding` latin1), (`hSetEncoding` char8), (`hSetEncoding` utf8), (`hSetBinaryMode` True)] $ \set ->
    forM_ ["\233", "a\955b", "a\55296b"] $ \text -> do
      h <- openFile "f" WriteMode
      set h
      attempt "encoding" (hGetEncoding h)
      attempt (show text) (hPutStr h text)
      attempt "hClose" (hClose h)
      attempt "bytes" (withBinaryFile "f" ReadMode hGetContents')
  withBinaryFile "f" WriteMode (`hPutStr` "a\255b\n")
  forM_ (take 7 operations) $ \(name, use) ->
    attempt name (bracket (openFile "f" ReadMode) hClose (\h -> hGetChar h >> Plain <$> use h))
  forM_ ["latin1", "ISO-8859-1", "utf8", "nonsense"] $ \name -> attempt name (mkTextEncoding name)
  putStrLn "opening"
  attempt "no file" (openBinaryFile "none" ReadMode)
  attempt "no name" (openFile "" ReadMode)
  attempt "a folder" (openFile "." ReadMode)
  attempt "a folder, to write" (openFile "." WriteMode)
  attempt "through a file" (openFile "f/g" WriteMode)
  attempt "a long name" (void (openFile (replicate 300 'n') WriteMode))
  attempt "no folder" (openTempFile "none" "t.txt")
  attempt "a folder in the template" (openTempFile "." "a/t.txt")
  attempt "readFile'" (readFile' "none")
  attempt "appendFile" (appendFile "none/f" "")
