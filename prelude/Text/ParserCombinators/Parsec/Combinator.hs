-- | The name that Text.Parsec.Combinator had in Parsec 2.
module Text.ParserCombinators.Parsec.Combinator (module Text.Parsec.Combinator) where

import Text.Parsec.Combinator hiding (parserTrace, parserTraced)
