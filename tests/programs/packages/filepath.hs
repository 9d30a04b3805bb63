-- Every function on every short path.
import Digest
import System.FilePath

main :: IO ()
main = do
  let one name f = digest name (map f (strings "/.a" 4))
      two name f = digest name [f p q | p <- strings "/.a" 3, q <- strings "/.a" 2]
  one "extensions" (\p -> (splitExtension p, splitExtensions p, hasExtension p))
  one "names" (\p -> (splitFileName p, takeBaseName p, takeDirectory p))
  one "parts" (\p -> (splitPath p, splitDirectories p, joinPath (splitPath p), splitDrive p, isDrive p, isAbsolute p))
  one "tidying" (\p -> (normalise p, dropTrailingPathSeparator p, addTrailingPathSeparator p, isValid p, makeValid p))
  two "with extensions" (\p q -> (p <.> q, p -<.> q, replaceExtensions p q, stripExtension q p, isExtensionOf q p))
  two "replacing" (\p q -> (p </> q, replaceFileName p q, replaceBaseName p q, replaceDirectory p q, joinDrive p q))
  two "comparing" (\p q -> (equalFilePath p q, makeRelative p q, makeRelative q p))
  digest "search path" (map splitSearchPath (strings ":a" 3))
