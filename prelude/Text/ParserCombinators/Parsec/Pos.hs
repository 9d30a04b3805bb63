-- | The name that Text.Parsec.Pos had in Parsec 2.
module Text.ParserCombinators.Parsec.Pos (module Text.Parsec.Pos) where

import Text.Parsec.Pos
