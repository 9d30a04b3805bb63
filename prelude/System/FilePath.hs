-- | Paths, as Unix writes them.
module System.FilePath (module System.FilePath.Posix) where

import System.FilePath.Posix
