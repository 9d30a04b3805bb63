-- | The name that Text.Parsec.Perm had in Parsec 2.
module Text.ParserCombinators.Parsec.Perm (module Text.Parsec.Perm) where

import Text.Parsec.Perm hiding (StreamPermParser)
