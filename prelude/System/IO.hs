-- | Handles: files, buffering and encodings.
module System.IO
  ( IO, fixIO, FilePath, Handle, stdin, stdout, stderr
  , IOMode (..), openFile, withFile, hClose, openBinaryFile, withBinaryFile, readFile, readFile', writeFile
  , appendFile
  , openTempFile, openBinaryTempFile, openTempFileWithDefaultPermissions, openBinaryTempFileWithDefaultPermissions
  , hFileSize, hSetFileSize, hIsEOF, isEOF, BufferMode (..), hSetBuffering, hGetBuffering, hFlush
  , HandlePosn, hGetPosn, hSetPosn, SeekMode (..), hSeek, hTell
  , hIsOpen, hIsClosed, hIsReadable, hIsWritable, hIsSeekable, hIsTerminalDevice, hSetEcho, hGetEcho, hShow
  , hWaitForInput, hReady, hGetChar, hGetLine, hLookAhead, hGetContents, hGetContents'
  , hPutChar, hPutStr, hPutStrLn, hPrint
  , interact, putChar, putStr, putStrLn, print, getChar, getLine, getContents, getContents', readIO, readLn
  , hSetBinaryMode, TextEncoding, hSetEncoding, hGetEncoding, mkTextEncoding, localeEncoding, latin1, char8, utf8
  , utf8_bom, utf16, utf16le, utf16be, utf32, utf32le, utf32be
  , Newline (..), NewlineMode (..), hSetNewlineMode, nativeNewline, noNewlineTranslation, universalNewlineMode
  , nativeNewlineMode
  ) where

import Needful.Base
import Needful.FixAction

-- Opening

openBinaryFile :: FilePath -> IOMode -> IO Handle
openBinaryFile path mode = openFile path mode >>= inBinary

withBinaryFile :: FilePath -> IOMode -> (Handle -> IO a) -> IO a
withBinaryFile path mode use = bracket (openBinaryFile path mode) hClose use

inBinary :: Handle -> IO Handle
inBinary h = h <$ hSetBinaryMode h True

openTempFile, openBinaryTempFile, openTempFileWithDefaultPermissions, openBinaryTempFileWithDefaultPermissions ::
  FilePath -> String -> IO (FilePath, Handle)
openTempFile folder template = primProcessTime () >>= attempt
  where
    attempt :: Integer -> IO (FilePath, Handle)
    attempt number = create (evaluatedText (named number)) `catchIOError` \problem ->
      if ioErrorType problem == AlreadyExists then attempt (number + 1) else ioError problem
    create :: FilePath -> IO (FilePath, Handle)
    create path = fmap (\number -> (path, Handle number path)) (primHandleOpen path (fromEnum ReadWriteMode + 1))
    named :: Integer -> FilePath
    named number = folder ++ ['/' | not (null folder), last folder /= '/'] ++ case break (== '.') (reverse template) of
      (extension, '.' : stem) -> reverse stem ++ show number ++ '.' : reverse extension
      _ -> template ++ show number
openBinaryTempFile folder template = openTempFile folder template >>= traverse inBinary
openTempFileWithDefaultPermissions folder template = openTempFile folder template
openBinaryTempFileWithDefaultPermissions folder template = openBinaryTempFile folder template

-- Reading and writing

hIsEOF, hReady :: Handle -> IO Bool
hIsEOF h = primHandleAtEnd (handleNumber h)
hReady h = hWaitForInput h 0

isEOF :: IO Bool
isEOF = hIsEOF stdin

-- | Waits for at most the given milliseconds, or for ever if they are negative.
hWaitForInput :: Handle -> Int -> IO Bool
hWaitForInput h time = primHandleWait (handleNumber h) time

hLookAhead :: Handle -> IO Char
hLookAhead h = primHandlePeekChar (handleNumber h)

hGetContents' :: Handle -> IO String
hGetContents' h = hGetContents h >>= \text -> text <$ primEvaluate (length text)

getContents' :: IO String
getContents' = hGetContents' stdin

readFile' :: FilePath -> IO String
readFile' path = withFile path ReadMode hGetContents'

hPrint :: Show a => Handle -> a -> IO ()
hPrint h x = hPutStrLn h (show x)

-- Buffering

data BufferMode = NoBuffering | LineBuffering | BlockBuffering (Maybe Int)
  deriving (Eq, Ord, Show, Read)

hSetBuffering :: Handle -> BufferMode -> IO ()
hSetBuffering h mode = case mode of
  NoBuffering -> set (-2)
  LineBuffering -> set (-1)
  BlockBuffering Nothing -> set 0
  BlockBuffering (Just size)
    | size > 0 -> set size
    | otherwise -> ioFailure InvalidArgument "hSetBuffering" ("illegal buffer size " ++ showsPrec 9 size "")
  where
    set :: Int -> IO ()
    set code = primHandleSetBuffering (handleNumber h) code

hGetBuffering :: Handle -> IO BufferMode
hGetBuffering h = fmap decode (primHandleGetBuffering (handleNumber h))
  where
    decode :: Int -> BufferMode
    decode (-2) = NoBuffering
    decode (-1) = LineBuffering
    decode size = BlockBuffering (if size == 0 then Nothing else Just size)

hFlush :: Handle -> IO ()
hFlush h = primHandleFlush (handleNumber h)

-- Positions

data SeekMode = AbsoluteSeek | RelativeSeek | SeekFromEnd
  deriving (Eq, Ord, Enum, Ix, Show, Read)

data HandlePosn = HandlePosn Handle Integer
  deriving (Eq)

instance Show HandlePosn where
  show (HandlePosn h position) = show h ++ " at position " ++ show position

hSeek :: Handle -> SeekMode -> Integer -> IO ()
hSeek h mode distance = void (primHandleSeek (handleNumber h) (fromEnum mode) (fromInteger distance))

hTell, hFileSize :: Handle -> IO Integer
hTell h = fmap toInteger (primHandleSeek (handleNumber h) (fromEnum RelativeSeek) 0)
hFileSize h = fmap toInteger (primHandleSize (handleNumber h))

hSetFileSize :: Handle -> Integer -> IO ()
hSetFileSize h size = primHandleResize (handleNumber h) (fromInteger size)

hGetPosn :: Handle -> IO HandlePosn
hGetPosn h = fmap (HandlePosn h) (hTell h)

hSetPosn :: HandlePosn -> IO ()
hSetPosn (HandlePosn h position) = hSeek h AbsoluteSeek position

-- Properties

-- | The bits of a handle's status, from the lowest.
data Fact = Open | SemiClosed | Readable | Writable | Seekable | Terminal | Echoing | Binary
  deriving (Enum)

holds :: Fact -> Handle -> IO Bool
holds fact h = fmap (\status -> odd (primIntShiftRight status (fromEnum fact))) (primHandleStatus (handleNumber h))

-- | Like 'holds', but the function with the given name fails unless the handle is open.
holdsOfOpen :: String -> Fact -> Handle -> IO Bool
holdsOfOpen location fact h = do
  open <- hIsOpen h
  closed <- hIsClosed h
  let problem = if closed then "handle is closed" else "handle is semi-closed"
  if open then holds fact h else ioError (IOError IllegalOperation location problem (Just h) (Just (handleName h)))

handleName :: Handle -> String
handleName (Handle _ name) = name

hIsOpen, hIsClosed, hIsReadable, hIsWritable, hIsSeekable, hIsTerminalDevice, hGetEcho :: Handle -> IO Bool
hIsOpen h = holds Open h
hIsClosed h = fmap (== 0) (primHandleStatus (handleNumber h))
hIsReadable h = holdsOfOpen "hIsReadable" Readable h
hIsWritable h = holdsOfOpen "hIsWritable" Writable h
hIsSeekable h = holdsOfOpen "hIsSeekable" Seekable h
hIsTerminalDevice h = holdsOfOpen "hIsTerminalDevice" Terminal h
hGetEcho h = holdsOfOpen "hGetEcho" Echoing h

hSetEcho :: Handle -> Bool -> IO ()
hSetEcho h echo = primHandleSetEcho (handleNumber h) (fromEnum echo)

hShow :: Handle -> IO String
hShow h = hIsOpen h >>= \open -> if not open then return "{closed}" else do
  readable <- hIsReadable h
  writable <- hIsWritable h
  buffering <- hGetBuffering h
  let kind = if not writable then "readable" else if readable then "read-write" else "writable"
      policy = case buffering of
        NoBuffering -> "none"
        LineBuffering -> "line"
        BlockBuffering size -> "block (" ++ maybe "8192" show size ++ ")"
  return ("{loc=" ++ handleName h ++ ",type=" ++ kind ++ ",buffering=" ++ policy ++ "}")

-- Encodings. A handle carries UTF-8, or one byte a character; it refuses the others by name.

newtype TextEncoding = TextEncoding String

instance Show TextEncoding where
  show (TextEncoding name) = name

localeEncoding, latin1, char8, utf8, utf8_bom, utf16, utf16le, utf16be, utf32, utf32le, utf32be :: TextEncoding
localeEncoding = utf8
latin1 = TextEncoding "ISO-8859-1"
char8 = latin1
utf8 = TextEncoding "UTF-8"
utf8_bom = TextEncoding "UTF-8BOM"
utf16 = TextEncoding "UTF-16"
utf16le = TextEncoding "UTF-16LE"
utf16be = TextEncoding "UTF-16BE"
utf32 = TextEncoding "UTF-32"
utf32le = TextEncoding "UTF-32LE"
utf32be = TextEncoding "UTF-32BE"

mkTextEncoding :: String -> IO TextEncoding
mkTextEncoding name
  | plain == "UTF8" = return utf8
  | plain `elem` ["LATIN1", "ISO88591", "CHAR8"] = return latin1
  | otherwise = ioFailure NoSuchThing "mkTextEncoding" ("unknown encoding:" ++ name)
  where
    plain = map toUpper (filter isAlphaNum (takeWhile (/= '/') name))

hSetEncoding :: Handle -> TextEncoding -> IO ()
hSetEncoding h (TextEncoding name)
  | name == show utf8 = hSetBinaryMode h False
  | name == show latin1 = hSetBinaryMode h True
  | otherwise = ioFailure UnsupportedOperation "hSetEncoding" ("needful has UTF-8 and Latin-1, but not " ++ name)

hGetEncoding :: Handle -> IO (Maybe TextEncoding)
hGetEncoding h = fmap (\binary -> if binary then Nothing else Just utf8) (holdsOfOpen "hGetEncoding" Binary h)

hSetBinaryMode :: Handle -> Bool -> IO ()
hSetBinaryMode h binary = primHandleSetBinary (handleNumber h) (fromEnum binary)

-- Line ends

data Newline = LF | CRLF
  deriving (Eq, Ord, Show, Read)

data NewlineMode = NewlineMode {inputNL :: Newline, outputNL :: Newline}
  deriving (Eq, Ord, Show, Read)

nativeNewline :: Newline
nativeNewline = LF

noNewlineTranslation, universalNewlineMode, nativeNewlineMode :: NewlineMode
noNewlineTranslation = NewlineMode LF LF
universalNewlineMode = NewlineMode CRLF nativeNewline
nativeNewlineMode = NewlineMode nativeNewline nativeNewline

hSetNewlineMode :: Handle -> NewlineMode -> IO ()
hSetNewlineMode h (NewlineMode input output) =
  primHandleSetLineEnds (handleNumber h) (fromEnum (input == CRLF)) (fromEnum (output == CRLF))
