-- | The console and files.
module Needful.Base.IO where

type FilePath = String

-- | The host's number for it, and its name. A file stays open while the very value that 'primHandleOpen' gave can be
-- reached, so the number is passed around and never computed with.
{-# DISPLAY Handle _ name = Handle (opaque name) #-}
data Handle = Handle !Integer String

instance Eq Handle where
  Handle a _ == Handle b _ = a == b

instance Show Handle where
  show (Handle _ name) = "{handle: " ++ name ++ "}"

data IOMode = ReadMode | WriteMode | AppendMode | ReadWriteMode
  deriving (Eq, Ord, Enum, Ix, Show, Read)

stdin, stdout, stderr :: Handle
stdin = Handle 0 "<stdin>"
stdout = Handle 1 "<stdout>"
stderr = Handle 2 "<stderr>"

handleNumber :: Handle -> Integer
handleNumber (Handle number _) = number

openFile :: FilePath -> IOMode -> IO Handle
openFile path mode = do
  name <- primEvaluate (evaluatedText path)
  number <- primHandleOpen name (fromEnum mode)
  return (Handle number name)

hClose :: Handle -> IO ()
hClose h = primHandleClose (handleNumber h)

withFile :: FilePath -> IOMode -> (Handle -> IO a) -> IO a
withFile path mode use = bracket (openFile path mode) hClose use

hPutChar :: Handle -> Char -> IO ()
hPutChar h c = hPutStr h [c]

hPutStr, hPutStrLn :: Handle -> String -> IO ()
hPutStr h text = return h >>= \(Handle number _) -> let !_ = writeAny number text in return ()
hPutStrLn h text = return h >>= \(Handle number _) -> let !_ = writeText (writeText number text) "\n" in return ()

-- | Writes when it is evaluated, so it is called only while an action runs, and gives back the handle's number.
-- It evaluates one character; the primitive writes that with all that is evaluated after it, and gives the rest.
writeText :: Integer -> String -> Integer
writeText !number [] = number
writeText !number (!c : cs) = let !rest = primHandleWrite number c cs in writeText number rest

-- | Like 'writeText', but it fails on a handle that cannot be written to even if there is nothing to write.
writeAny :: Integer -> String -> Integer
writeAny !number [] = let !_ = primHandleCheckWritable number in number
writeAny !number (!c : cs) = let !rest = primHandleWrite number c cs in writeText number rest

hGetChar :: Handle -> IO Char
hGetChar h = primHandleReadChar (handleNumber h)

hGetLine, hGetContents :: Handle -> IO String
hGetLine h = primHandleReadLine (handleNumber h)
hGetContents h = primHandleSemiClose (handleNumber h) >> readLazily (handleNumber h)

readLazily :: Integer -> IO String
readLazily !number = primInterleave $ do
  rest <- whenRun readLazily number
  primHandleReadChunk number (suspended rest)

putChar :: Char -> IO ()
putChar c = hPutChar stdout c

putStr, putStrLn :: String -> IO ()
putStr text = hPutStr stdout text
putStrLn text = hPutStrLn stdout text

print :: Show a => a -> IO ()
print x = putStrLn (show x)

getChar :: IO Char
getChar = hGetChar stdin

getLine, getContents :: IO String
getLine = hGetLine stdin
getContents = hGetContents stdin

interact :: (String -> String) -> IO ()
interact f = getContents >>= \text -> putStr (f text)

readIO :: Read a => String -> IO a
readIO text = primEvaluate text >>= readOr fail return "Prelude.readIO"

readLn :: Read a => IO a
readLn = getLine >>= readIO

readFile :: FilePath -> IO String
readFile path = openFile path ReadMode >>= hGetContents

writeFile, appendFile :: FilePath -> String -> IO ()
writeFile path text = withFile path WriteMode (\h -> hPutStr h text)
appendFile path text = withFile path AppendMode (\h -> hPutStr h text)
