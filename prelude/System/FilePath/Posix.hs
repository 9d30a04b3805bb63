-- | Taking paths apart and putting them together, with / as the separator.
module System.FilePath.Posix
  ( FilePath, pathSeparator, pathSeparators, isPathSeparator, searchPathSeparator, isSearchPathSeparator
  , extSeparator, isExtSeparator, splitSearchPath, getSearchPath
  , splitExtension, takeExtension, replaceExtension, (-<.>), dropExtension, addExtension, hasExtension, (<.>)
  , splitExtensions, dropExtensions, takeExtensions, replaceExtensions, isExtensionOf, stripExtension
  , splitFileName, takeFileName, replaceFileName, dropFileName, takeBaseName, replaceBaseName, takeDirectory
  , replaceDirectory, combine, (</>), splitPath, joinPath, splitDirectories
  , splitDrive, joinDrive, takeDrive, hasDrive, dropDrive, isDrive
  , hasTrailingPathSeparator, addTrailingPathSeparator, dropTrailingPathSeparator
  , normalise, equalFilePath, makeRelative, isRelative, isAbsolute, isValid, makeValid
  ) where

import Data.List (dropWhileEnd, isSuffixOf, stripPrefix)
import System.Environment (getEnv)

infixr 7 <.>, -<.>
infixr 5 </>

pathSeparator, searchPathSeparator, extSeparator :: Char
pathSeparator = '/'
searchPathSeparator = ':'
extSeparator = '.'

pathSeparators :: [Char]
pathSeparators = "/"

isPathSeparator, isSearchPathSeparator, isExtSeparator :: Char -> Bool
isPathSeparator c = c == '/'
isSearchPathSeparator c = c == ':'
isExtSeparator c = c == '.'

splitSearchPath :: String -> [FilePath]
splitSearchPath text = case break (== ':') text of
  (first, rest) -> (if null first then "." else first) : if null rest then [] else splitSearchPath (drop 1 rest)

getSearchPath :: IO [FilePath]
getSearchPath = fmap splitSearchPath (getEnv "PATH")

-- | Splits after the last of a character, or at the start if there is none.
splitAfterLast :: Char -> String -> (String, String)
splitAfterLast c text = case break (== c) (reverse text) of (after, before) -> (reverse before, reverse after)

splitExtension, splitExtensions :: FilePath -> (FilePath, String)
splitExtension path = case splitAfterLast '.' path of
  (stem@(_ : _), extension) | '/' `notElem` extension -> (init stem, '.' : extension)
  _ -> (path, "")
splitExtensions path = case splitAfterLast '/' path of
  (folder, name) -> case break (== '.') name of (stem, extensions) -> (folder ++ stem, extensions)

takeExtension, takeExtensions, dropExtension, dropExtensions :: FilePath -> String
takeExtension path = snd (splitExtension path)
takeExtensions path = snd (splitExtensions path)
dropExtension path = fst (splitExtension path)
dropExtensions path = fst (splitExtensions path)

addExtension, (<.>), replaceExtension, (-<.>), replaceExtensions :: FilePath -> String -> FilePath
addExtension path extension = path ++ dotted extension
(<.>) = addExtension
replaceExtension path extension = dropExtension path <.> extension
(-<.>) = replaceExtension
replaceExtensions path extension = dropExtensions path <.> extension

dotted :: String -> String
dotted extension = ['.' | c <- take 1 extension, c /= '.'] ++ extension

hasExtension :: FilePath -> Bool
hasExtension path = '.' `elem` takeFileName path

isExtensionOf :: String -> FilePath -> Bool
isExtensionOf extension path = (if null extension then "." else dotted extension) `isSuffixOf` takeExtensions path

stripExtension :: String -> FilePath -> Maybe FilePath
stripExtension extension path = fmap reverse (stripPrefix (reverse (dotted extension)) (reverse path))

splitFileName :: FilePath -> (String, String)
splitFileName path = case splitAfterLast '/' path of (folder, name) -> (if null folder then "./" else folder, name)

takeFileName, dropFileName, takeBaseName, takeDirectory :: FilePath -> FilePath
takeFileName path = snd (splitFileName path)
dropFileName path = fst (splitFileName path)
takeBaseName path = dropExtension (takeFileName path)
takeDirectory path = dropTrailingPathSeparator (dropFileName path)

replaceFileName, replaceBaseName, replaceDirectory :: FilePath -> String -> FilePath
replaceFileName path name = fst (splitAfterLast '/' path) </> name
replaceBaseName path stem = fst (splitAfterLast '/' path) `glued` (stem <.> takeExtension path)
replaceDirectory path folder = folder `glued` takeFileName path

combine, (</>), glued, joinDrive :: FilePath -> FilePath -> FilePath
combine folder path = if isAbsolute path then path else glued folder path
(</>) = combine
glued folder path = if null path then folder else if null folder then path else addTrailingPathSeparator folder ++ path
joinDrive = glued

splitPath, splitDirectories :: FilePath -> [FilePath]
splitPath "" = []
splitPath path = case break (== '/') path of
  (name, after) -> case span (== '/') after of (separators, rest) -> (name ++ separators) : splitPath rest
splitDirectories path = map dropTrailingPathSeparator (splitPath path)

joinPath :: [FilePath] -> FilePath
joinPath parts = foldr combine "" parts

splitDrive :: FilePath -> (FilePath, FilePath)
splitDrive path = span (== '/') path

takeDrive, dropDrive :: FilePath -> FilePath
takeDrive path = fst (splitDrive path)
dropDrive path = snd (splitDrive path)

hasDrive, isDrive, isAbsolute, isRelative, hasTrailingPathSeparator, isValid :: FilePath -> Bool
hasDrive = isAbsolute
isDrive path = not (null path) && null (dropDrive path)
isAbsolute path = take 1 path == "/"
isRelative path = not (isAbsolute path)
hasTrailingPathSeparator path = "/" `isSuffixOf` path
isValid path = not (null path) && '\NUL' `notElem` path

addTrailingPathSeparator, dropTrailingPathSeparator, normalise, makeValid :: FilePath -> FilePath
addTrailingPathSeparator path = if hasTrailingPathSeparator path then path else path ++ "/"
dropTrailingPathSeparator path = if isDrive path then path else dropWhileEnd (== '/') path
normalise path
  | any (`isSuffixOf` dropDrive path) ["/", "/."] = addTrailingPathSeparator tidied
  | otherwise = tidied
  where
    tidied :: FilePath
    tidied = case take 1 (takeDrive path) ++ joinPath (filter (/= ".") (splitDirectories (dropDrive path))) of
      "" -> "."
      other -> other
makeValid path = if null path then "_" else [if c == '\NUL' then '_' else c | c <- path]

equalFilePath :: FilePath -> FilePath -> Bool
equalFilePath p q = dropTrailingPathSeparator (normalise p) == dropTrailingPathSeparator (normalise q)

makeRelative :: FilePath -> FilePath -> FilePath
makeRelative root path
  | equalFilePath root path = "."
  | takeDrive root /= takeDrive path = path
  | otherwise = strip (dropDrive root) path
  where
    strip :: FilePath -> FilePath -> FilePath
    strip "" rest = dropDrive rest
    strip above rest = case (break (== '/') (dropDrive above), break (== '/') (dropDrive rest)) of
      ((name, above'), (name', rest')) -> if equalFilePath name name' then strip (dropDrive above') rest' else path
