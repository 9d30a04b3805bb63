-- | Values from text, with failure as a value.
module Text.Read
  ( Read (readsPrec, readList, readPrec, readListPrec), ReadS, reads, read, readParen, lex, readEither, readMaybe
  , Lexeme (..), lexP, parens, readListDefault, readListPrecDefault
  , module Text.ParserCombinators.ReadPrec
  ) where

import Needful.Base
import Text.ParserCombinators.ReadPrec

readEither :: Read a => String -> Either String a
readEither text = readOr Left Right "Prelude.read" text

readMaybe :: Read a => String -> Maybe a
readMaybe text = readOr (const Nothing) Just "Prelude.read" text

data Lexeme = Char Char | String String | Punc String | Ident String | Symbol String | Number Number | EOF
  deriving (Eq, Show)

-- | A number as it was written.
newtype Number = Written String
  deriving (Eq, Show)

lexP :: ReadPrec Lexeme
lexP = ReadPrec (\_ text -> [(classify token, rest) | (token, rest) <- lex text])
  where
    classify :: String -> Lexeme
    classify [] = EOF
    classify token@(c : _)
      | c == '\'' = Char (read token)
      | c == '"' = String (read token)
      | isDigit c = Number (Written token)
      | isNameCharacter c = Ident token
      | isOperatorCharacter c && token `notElem` words ".. :: = \\ | <- -> @ ~ =>" = Symbol token
      | otherwise = Punc token

-- | Reads inside any number of brackets, which reset the precedence.
parens :: ReadPrec a -> ReadPrec a
parens m = m +++ ReadPrec (\_ -> readParen True (readPrec_to_S m minPrec))

readListDefault :: Read a => ReadS [a]
readListDefault = readPrec_to_S readListPrec minPrec

readListPrecDefault :: Read a => ReadPrec [a]
readListPrecDefault = ReadPrec (const readsItems)
