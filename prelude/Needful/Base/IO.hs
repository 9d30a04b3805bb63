-- | The console and files.
module Needful.Base.IO where

type FilePath = String

-- | The host's number for it, and its name.
data Handle = Handle !Int String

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

handleNumber :: Handle -> Int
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
hPutStr h text = primEvaluate text >>= writeText (handleNumber h)
hPutStrLn h text = hPutStr h text >> writeText (handleNumber h) "\n"

-- | Evaluates one character. The primitive writes it with all that is evaluated after it, and gives back the rest.
writeText :: Int -> String -> IO ()
writeText _ [] = return ()
writeText !number (!c : cs) = primHandleWrite number c cs >>= writeText number

hGetChar :: Handle -> IO Char
hGetChar h = primHandleReadChar (handleNumber h)

hGetLine, hGetContents :: Handle -> IO String
hGetLine h = primHandleReadLine (handleNumber h)
hGetContents h = primHandleSemiClose (handleNumber h) >> readLazily (handleNumber h)

readLazily :: Int -> IO String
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
