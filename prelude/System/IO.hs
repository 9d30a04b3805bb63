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

-- | Makes an action's failures name the given function, as GHC's do.
blaming :: String -> IO a -> IO a
blaming location action = action `catchIOError` \problem -> ioError problem {ioErrorLocation = location}

-- Opening

openBinaryFile :: FilePath -> IOMode -> IO Handle
openBinaryFile path mode = blaming "openBinaryFile" (openFile path mode) >>= inBinary

withBinaryFile :: FilePath -> IOMode -> (Handle -> IO a) -> IO a
withBinaryFile path mode use = bracket (openBinaryFile path mode) hClose use

inBinary :: Handle -> IO Handle
inBinary h = h <$ hSetBinaryMode h True

openTempFile, openBinaryTempFile, openTempFileWithDefaultPermissions, openBinaryTempFileWithDefaultPermissions ::
  FilePath -> String -> IO (FilePath, Handle)
openTempFile folder template
  | '/' `elem` template =
      fail ("openTempFile': Template string must not contain path separator characters: " ++ template)
  | otherwise = primProcessTime () >>= attempt
  where
    attempt :: Integer -> IO (FilePath, Handle)
    attempt number = create (evaluatedText (named number)) `catchIOError` \problem ->
      if ioErrorType problem == AlreadyExists
        then attempt (number + 1)
        else ioError problem {ioErrorLocation = "openTempFile", ioErrorFile = Just folder}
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
hGetContents' h = blaming "hGetContents'" (hGetContents h >>= \text -> text <$ primEvaluate (length text))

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
    | otherwise -> do
        _ <- blaming "hSetBuffering" (hGetBuffering h)
        handleFailure h InvalidArgument "hSetBuffering" ("illegal buffer size " ++ showsPrec 9 size "")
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
hTell h = fmap toInteger (blaming "hGetPosn" (primHandleSeek (handleNumber h) (fromEnum RelativeSeek) 0))
hFileSize h = fmap toInteger (primHandleSize (handleNumber h))

hSetFileSize :: Handle -> Integer -> IO ()
hSetFileSize h size = primHandleResize (handleNumber h) (fromInteger size)

hGetPosn :: Handle -> IO HandlePosn
hGetPosn h = fmap (HandlePosn h) (hTell h)

hSetPosn :: HandlePosn -> IO ()
hSetPosn (HandlePosn h position) = hSeek h AbsoluteSeek position

-- Properties

-- | The bits of a handle's status, from the lowest. Its encoding is above them.
data Fact = Open | SemiClosed | Readable | Writable | Appending | Seekable | Terminal | Echoing
  deriving (Enum)

holds :: Fact -> Handle -> IO Bool
holds fact h = fmap (\status -> odd (primIntShiftRight status (fromEnum fact))) (primHandleStatus (handleNumber h))

-- | Like 'holds', but the function with the given name fails unless the handle is open.
holdsOfOpen :: String -> Fact -> Handle -> IO Bool
holdsOfOpen location fact h = do
  open <- hIsOpen h
  closed <- hIsClosed h
  let problem = if closed then "handle is closed" else "handle is semi-closed"
  if open then holds fact h else handleFailure h IllegalOperation location problem

handleFailure :: Handle -> IOErrorType -> String -> String -> IO a
handleFailure h kind location description = ioError (IOError kind location description (Just h) (Just (handleName h)))

handleName :: Handle -> String
handleName (Handle _ name) = name

hIsOpen, hIsClosed, hIsReadable, hIsWritable, hIsSeekable, hIsTerminalDevice, hGetEcho :: Handle -> IO Bool
hIsOpen h = holds Open h
hIsClosed h = fmap (== 0) (primHandleStatus (handleNumber h))
hIsReadable h = holdsOfOpen "hIsReadable" Readable h
hIsWritable h = holdsOfOpen "hIsWritable" Writable h
hIsSeekable h = holdsOfOpen "hIsSeekable" Seekable h
hIsTerminalDevice h = do
  closed <- hIsClosed h
  if closed then handleFailure h IllegalOperation "hIsTerminalDevice" "handle is closed" else holds Terminal h
hGetEcho h = hIsTerminalDevice h >> holds Echoing h

hSetEcho :: Handle -> Bool -> IO ()
hSetEcho h echo = hIsTerminalDevice h >> primHandleSetEcho (handleNumber h) (fromEnum echo)

hShow :: Handle -> IO String
hShow h = hIsClosed h >>= \closed -> if closed then return "{closed}" else do
  [semiClosed, readable, writable, appending] <- mapM (`holds` h) [SemiClosed .. Appending]
  buffering <- hGetBuffering h
  let kind
        | semiClosed = "semi-closed"
        | appending = "writable (append)"
        | readable && writable = "read-writable"
        | otherwise = if readable then "readable" else "writable"
      policy = case buffering of
        NoBuffering -> "none"
        LineBuffering -> "line"
        BlockBuffering size -> "block (" ++ maybe "8192" show size ++ ")"
  return ("{loc=" ++ handleName h ++ ",type=" ++ kind ++ ",buffering=" ++ policy ++ "}")

-- Encodings. A handle carries UTF-8, or one byte a character; it refuses the others by name.

-- | Latin-1 refuses to write a character above 255; 'Char8' and 'Binary' write its low byte.
data Encoding = Utf8 | Latin1 | Char8 | Binary
  deriving (Enum)

data TextEncoding = Supported Encoding | Unsupported String

instance Show TextEncoding where
  show (Supported Utf8) = "UTF-8"
  show (Supported _) = "ISO-8859-1"
  show (Unsupported name) = name

localeEncoding, latin1, char8, utf8, utf8_bom, utf16, utf16le, utf16be, utf32, utf32le, utf32be :: TextEncoding
localeEncoding = utf8
latin1 = Supported Latin1
char8 = Supported Char8
utf8 = Supported Utf8
utf8_bom = Unsupported "UTF-8BOM"
utf16 = Unsupported "UTF-16"
utf16le = Unsupported "UTF-16LE"
utf16be = Unsupported "UTF-16BE"
utf32 = Unsupported "UTF-32"
utf32le = Unsupported "UTF-32LE"
utf32be = Unsupported "UTF-32BE"

mkTextEncoding :: String -> IO TextEncoding
mkTextEncoding name
  | plain == "UTF8" = return utf8
  | plain `elem` ["LATIN1", "ISO88591"] = return latin1
  | plain == "CHAR8" = return char8
  | otherwise = ioFailure NoSuchThing "mkTextEncoding" ("unknown encoding:" ++ name)
  where
    plain = map toUpper (filter isAlphaNum (takeWhile (/= '/') name))

hSetEncoding :: Handle -> TextEncoding -> IO ()
hSetEncoding h (Supported encoding) = primHandleSetEncoding (handleNumber h) (fromEnum encoding)
hSetEncoding _ (Unsupported name) =
  ioFailure UnsupportedOperation "hSetEncoding" ("needful has UTF-8 and Latin-1, but not " ++ name)

hGetEncoding :: Handle -> IO (Maybe TextEncoding)
hGetEncoding h = primHandleStatus (handleNumber h) >>= \status ->
  return $ case toEnum (primIntShiftRight status (fromEnum Echoing + 1)) of
    Binary -> Nothing
    encoding -> Just (Supported encoding)

-- | Either way, line ends are no longer translated.
hSetBinaryMode :: Handle -> Bool -> IO ()
hSetBinaryMode h binary = do
  hSetEncoding h (Supported (if binary then Binary else Utf8))
  hSetNewlineMode h noNewlineTranslation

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
