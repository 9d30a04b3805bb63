-- | Reading and writing Text, in a handle's encoding.
module Data.Text.IO
  ( getContents, getLine, putStr, putStrLn, interact, readFile, writeFile, appendFile, hGetContents, hGetLine, hGetChunk
  , hPutStr, hPutStrLn
  ) where

import Needful.Base (Handle)
import qualified Needful.Packed.Handle as Handle
import Needful.Text.Type (Text)

getContents, getLine :: IO Text
getContents = Handle.getContents
getLine = Handle.getLine

putStr, putStrLn :: Text -> IO ()
putStr = Handle.putStr
putStrLn = Handle.putStrLn

interact :: (Text -> Text) -> IO ()
interact = Handle.interact

readFile :: FilePath -> IO Text
readFile = Handle.readFile

writeFile, appendFile :: FilePath -> Text -> IO ()
writeFile = Handle.writeFile
appendFile = Handle.appendFile

hGetContents, hGetLine, hGetChunk :: Handle -> IO Text
hGetContents = Handle.hGetContents
hGetLine = Handle.hGetLine
hGetChunk = Handle.hGetChunk

hPutStr, hPutStrLn :: Handle -> Text -> IO ()
hPutStr = Handle.hPutStr
hPutStrLn = Handle.hPutStrLn
