-- | Text.Parsec with the names and types that it had in Parsec 2.
module Text.ParserCombinators.Parsec
  ( module Text.ParserCombinators.Parsec.Prim, module Text.ParserCombinators.Parsec.Combinator
  , module Text.ParserCombinators.Parsec.Char, module Text.Parsec.Pos, ParseError, errorPos
  ) where

import Text.Parsec.Error
import Text.Parsec.Pos hiding (initialPos, newPos, updatePosChar, updatePosString)
import Text.ParserCombinators.Parsec.Char
import Text.ParserCombinators.Parsec.Combinator
import Text.ParserCombinators.Parsec.Prim
