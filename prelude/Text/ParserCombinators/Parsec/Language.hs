-- | The name that Text.Parsec.Language had in Parsec 2.
module Text.ParserCombinators.Parsec.Language (module Text.Parsec.Language, GenLanguageDef (..)) where

import Text.Parsec.Language
import Text.Parsec.Token
