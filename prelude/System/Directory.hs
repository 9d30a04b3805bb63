-- | Folders, and the files in them.
module System.Directory
  ( createDirectory, createDirectoryIfMissing, removeDirectory, removeDirectoryRecursive, removePathForcibly
  , renameDirectory, listDirectory, getDirectoryContents
  , getCurrentDirectory, setCurrentDirectory, withCurrentDirectory
  , getHomeDirectory, XdgDirectory (..), getXdgDirectory, getAppUserDataDirectory, getUserDocumentsDirectory
  , getTemporaryDirectory
  , removeFile, renameFile, renamePath, copyFile, getFileSize, getModificationTime
  , canonicalizePath, makeAbsolute, makeRelativeToCurrentDirectory
  , doesPathExist, doesFileExist, doesDirectoryExist, pathIsSymbolicLink
  , findExecutable, findExecutables, findExecutablesInDirectories, findFile, findFiles, findFileWith, findFilesWith
  , exeExtension, Permissions, getPermissions, emptyPermissions, readable, writable, executable, searchable
  ) where

import Control.Monad (filterM)
import Needful.Base
import Needful.Time.Clock (UTCTime, fromNanoseconds)
import System.Environment (getEnv, lookupEnv)
import System.FilePath
import System.IO (openBinaryFile, openBinaryTempFile)
import System.IO.Error (modifyIOError)

-- | Numbered as in src/primitives/io/folders.rs, as 'Change' is.
data Kind = File | Folder | Link
  deriving (Eq, Enum)

data Change = MakeFolder | RemoveFolder | RemoveFile | Rename | Enter
  deriving (Enum)

data Entry = Entry {kind :: Kind, size, modified, access :: Integer}

-- | Adds a function's name to those that an error already blames.
within :: String -> IO a -> IO a
within name = modifyIOError (\e -> e {ioErrorLocation = name ++ concatMap (':' :) (words (ioErrorLocation e))})

asking :: (String -> IO a) -> FilePath -> IO a
asking primitive path = primEvaluate (evaluatedText path) >>= primitive

change :: Change -> FilePath -> FilePath -> IO ()
change how path target = asking (\from -> asking (primPathChange (fromEnum how) from) target) path

-- | What a path leads to, and what it is itself.
status, linkStatus :: FilePath -> IO Entry
status path = within "getFileStatus" (inspect 1 path)
linkStatus path = within "getSymbolicLinkStatus" (inspect 0 path)

inspect :: Int -> FilePath -> IO Entry
inspect follows path =
  fmap (\[number, bytes, time, bits] -> Entry (toEnum (fromInteger number)) bytes time bits)
    (asking (`primPathInspect` follows) path)

-- | Nothing can be seen at a path that fails. But the sandbox's refusal is no answer, and is passed on.
kindAt :: String -> (FilePath -> IO Entry) -> FilePath -> IO (Maybe Kind)
kindAt name look path = fmap (Just . kind) (look path) `catchIOError` \e ->
  if ioErrorDescription e == "forbidden by --sandbox" then ioError e {ioErrorLocation = name} else return Nothing

doesPathExist, doesFileExist, doesDirectoryExist, pathIsSymbolicLink :: FilePath -> IO Bool
doesPathExist path = fmap (/= Nothing) (kindAt "doesPathExist" status path)
doesFileExist path = fmap (== Just File) (kindAt "doesFileExist" status path)
doesDirectoryExist path = fmap (== Just Folder) (kindAt "doesDirectoryExist" status path)
pathIsSymbolicLink path = within "pathIsSymbolicLink" (fmap ((== Link) . kind) (linkStatus path))

getFileSize :: FilePath -> IO Integer
getFileSize path = within "getFileSize" (fmap size (status path))

getModificationTime :: FilePath -> IO UTCTime
getModificationTime path = within "getModificationTime:getFileTimes" (fmap (fromNanoseconds . modified) (status path))

createDirectory, removeDirectory, removeFile, setCurrentDirectory :: FilePath -> IO ()
createDirectory path = within "createDirectory" (change MakeFolder path "")
removeDirectory path = within "removeDirectory" (change RemoveFolder path "")
removeFile path = within "removeLink" (change RemoveFile path "")
setCurrentDirectory path = within "changeWorkingDirectory" (change Enter path "")

createDirectoryIfMissing :: Bool -> FilePath -> IO ()
createDirectoryIfMissing withParents given = create path `catchIOError` \e ->
  if withParents && ioErrorType e == NoSuchThing && takeDirectory path /= path
    then createDirectoryIfMissing True (takeDirectory path) >> create path
    else ioError e
  where
    path :: FilePath
    path = dropTrailingPathSeparator (normalise given)

    create :: FilePath -> IO ()
    create folder =
      createDirectory folder `catchIOError` \e -> doesDirectoryExist folder >>= \exists -> unless exists (ioError e)

removeDirectoryRecursive, removePathForcibly, removeTree :: FilePath -> IO ()
removeDirectoryRecursive path = within "removeDirectoryRecursive" $ linkStatus path >>= \entry ->
  if kind entry == Folder then removeTree path else refuse "not a directory" path
removePathForcibly path = within "removePathForcibly" $
  removeTree path `catchIOError` \e -> unless (ioErrorType e == NoSuchThing) (ioError e)
-- A link is removed, and never followed.
removeTree path = linkStatus path >>= \entry ->
  if kind entry == Folder
    then listDirectory path >>= mapM_ (removeTree . (path </>)) >> removeDirectory path else removeFile path

refuse :: String -> FilePath -> IO a
refuse why path = ioError (IOError InappropriateType "" why Nothing (Just path))

renamePath, renameFile, renameDirectory, copyFile :: FilePath -> FilePath -> IO ()
renamePath from to = within "renamePath:rename" (change Rename from to)
renameFile from to = within "renameFile" $ do
  forM_ [from, to]
    (\path -> kindAt "" linkStatus path >>= \found -> when (found == Just Folder) (refuse "is a directory" path))
  renamePath from to
renameDirectory from to = within "renameDirectory" $ within "pathIsDirectory" (status from) >>= \entry ->
  if kind entry == Folder then renamePath from to else refuse "not a directory" from
-- The copy replaces the target only once it is whole.
copyFile from to = within "copyFile" $ bracket (openBinaryFile from ReadMode) hClose $ \source -> do
  (draft, sink) <- openBinaryTempFile (takeDirectory to) ".copyFile.tmp"
  (hGetContents source >>= hPutStr sink >> hClose sink >> renameFile draft to) `onException`
    (hClose sink >> removeFile draft)

listDirectory, getDirectoryContents :: FilePath -> IO [FilePath]
listDirectory path = within "getDirectoryContents:openDirStream" (asking primPathList path)
getDirectoryContents path = fmap (++ [".", ".."]) (listDirectory path)

getCurrentDirectory, getHomeDirectory, getUserDocumentsDirectory, getTemporaryDirectory :: IO FilePath
getCurrentDirectory = within "getCurrentDirectory" (asking primPathResolve ".")
getHomeDirectory = within "getHomeDirectory" (getEnv "HOME")
getUserDocumentsDirectory = getHomeDirectory
getTemporaryDirectory = fmap (maybe "/tmp" id) (lookupEnv "TMPDIR")

withCurrentDirectory :: FilePath -> IO a -> IO a
withCurrentDirectory folder action =
  bracket getCurrentDirectory setCurrentDirectory (\_ -> setCurrentDirectory folder >> action)

data XdgDirectory = XdgData | XdgConfig | XdgCache | XdgState
  deriving (Eq, Ord, Enum, Bounded, Show, Read)

getXdgDirectory :: XdgDirectory -> FilePath -> IO FilePath
getXdgDirectory which name =
  fmap (normalise . (</> name)) $ lookupEnv ("XDG_" ++ map toUpper (drop 3 (show which)) ++ "_HOME") >>= \case
  Just folder | isAbsolute folder -> return folder
  _ -> fmap (</> [".local/share", ".config", ".cache", ".local/state"] !! fromEnum which) getHomeDirectory

getAppUserDataDirectory, makeAbsolute, makeRelativeToCurrentDirectory, canonicalizePath :: FilePath -> IO FilePath
getAppUserDataDirectory name = fmap (</> ('.' : name)) getHomeDirectory
makeAbsolute path = do
  whole <- if isAbsolute path then return path else fmap (</> path) getCurrentDirectory
  return
    ((if hasTrailingPathSeparator path then addTrailingPathSeparator else dropTrailingPathSeparator) (normalise whole))
makeRelativeToCurrentDirectory path = fmap (`makeRelative` path) getCurrentDirectory
canonicalizePath path = within "canonicalizePath" (makeAbsolute path >>= resolve . dropTrailingPathSeparator)
  where
    -- As much of it as exists.
    resolve :: FilePath -> IO FilePath
    resolve whole = asking primPathResolve whole `catchIOError` \e ->
      if isDrive whole then ioError e else fmap (</> takeFileName whole) (resolve (takeDirectory whole))

data Permissions = Permissions {readable, writable, executable, searchable :: Bool}
  deriving (Eq, Ord, Show, Read)

emptyPermissions :: Permissions
emptyPermissions = Permissions False False False False

getPermissions :: FilePath -> IO Permissions
getPermissions path = within "getPermissions" $ status path >>= \Entry {kind, access} ->
  return
    (Permissions (access >= 4) (odd (access `div` 2)) (odd access && kind /= Folder) (odd access && kind == Folder))

findFilesWith :: (FilePath -> IO Bool) -> [FilePath] -> String -> IO [FilePath]
findFilesWith isWanted folders name =
  filterM doesFileExist (if isAbsolute name then [name] else map (</> name) folders) >>= filterM isWanted

findFileWith :: (FilePath -> IO Bool) -> [FilePath] -> String -> IO (Maybe FilePath)
findFileWith isWanted folders name = foldr firstOf (return Nothing) (if isAbsolute name then [""] else folders)
  where
    firstOf :: FilePath -> IO (Maybe FilePath) -> IO (Maybe FilePath)
    firstOf folder later = findFilesWith isWanted [folder] name >>= foldr (\found _ -> return (Just found)) later

findFiles, findExecutablesInDirectories :: [FilePath] -> String -> IO [FilePath]
findFiles = findFilesWith (\_ -> return True)
findExecutablesInDirectories = findFilesWith isExecutable

findFile :: [FilePath] -> String -> IO (Maybe FilePath)
findFile = findFileWith (\_ -> return True)

findExecutables :: String -> IO [FilePath]
findExecutables name = getSearchPath >>= \folders -> findExecutablesInDirectories folders name

findExecutable :: String -> IO (Maybe FilePath)
findExecutable name = getSearchPath >>= \folders -> findFileWith isExecutable folders name

isExecutable :: FilePath -> IO Bool
isExecutable path = fmap executable (getPermissions path)

exeExtension :: String
exeExtension = ""
