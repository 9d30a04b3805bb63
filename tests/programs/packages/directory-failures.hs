-- What each change to a folder does, and how it fails. tests/it/folders.rs runs it in memory too.
import Control.Exception
import Data.List (sort)
import System.Directory

attempt :: Show a => IO a -> IO ()
attempt action = try action >>= putStrLn . either (\e -> show (e :: IOException)) show

main :: IO ()
main = do
  mapM_ attempt
    [ createDirectoryIfMissing True "t/a/b", writeFile "t/a/f" "text", createDirectory "t", createDirectory "t/x/y"
    , createDirectoryIfMissing False "t/a/f", removeDirectory "t/a", removeDirectory "t/a/f", removeFile "t/a", removeFile "t/x"
    , renameDirectory "t/a" "t/a/b/c", renameDirectory "t/a" "t/c", renamePath "t/a" "t/d", copyFile "t/c/f" "t/g"
    , writeFile "t/a/f" "gone", setCurrentDirectory "t/g", removePathForcibly "t/x", copyFile "t/g" "t/g"
    ]
  attempt (listDirectory "t/x")
  attempt (getFileSize "t/x")
  withCurrentDirectory "t/c" $ do
    attempt (mapM readFile ["f", "../g"])
    attempt (mapM (fmap sort . listDirectory) [".", "..", "b"])
    attempt (mapM (\p -> mapM ($ p) [doesFileExist, doesDirectoryExist, doesPathExist]) ["f", "b", "f/x", ""])
    attempt (canonicalizePath "b/../new/x" >>= makeRelativeToCurrentDirectory)
    attempt (mapM getPermissions ["f", "b"])
    attempt (findFiles ["b", ".", ".."] "f")
  removeDirectoryRecursive "t"
  attempt (doesPathExist "t")
