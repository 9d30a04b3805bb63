-- | Strings, and types that string literals can have.
module Data.String (String, IsString (fromString), lines, words, unlines, unwords) where

import Needful.Base
