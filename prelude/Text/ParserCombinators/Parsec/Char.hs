-- | The name that Text.Parsec.Char had in Parsec 2.
module Text.ParserCombinators.Parsec.Char (module Text.Parsec.Char, CharParser) where

import Text.Parsec.Char hiding (crlf, endOfLine, string')
import Text.Parsec.String

type CharParser u = GenParser Char u
