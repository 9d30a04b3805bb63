-- | The name that Text.Parsec.Token had in Parsec 2.
module Text.ParserCombinators.Parsec.Token (module Text.Parsec.Token) where

import Text.Parsec.Token
