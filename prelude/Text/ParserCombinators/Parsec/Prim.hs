-- | Text.Parsec.Prim with the names and types that it had in Parsec 2.
module Text.ParserCombinators.Parsec.Prim
  ( Parser, GenParser, runParser, parse, parseFromFile, parseTest, (<?>), (<|>), label, labels, try, unexpected, pzero
  , token, tokens, tokenPrim, tokenPrimEx, many, skipMany, getState, setState, updateState
  , getPosition, setPosition, getInput, setInput, State (..), getParserState, setParserState
  ) where

import Text.Parsec.Error
import Text.Parsec.Pos
import Text.Parsec.Prim hiding (runParser, try)
import qualified Text.Parsec.Prim as New
import Text.Parsec.String

pzero :: GenParser t u a
pzero = parserZero

runParser :: GenParser t u a -> u -> SourceName -> [t] -> Either ParseError a
runParser = New.runParser

try :: GenParser t u a -> GenParser t u a
try = New.try
