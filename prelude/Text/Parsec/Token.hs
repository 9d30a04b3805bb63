-- | The parsers of a language's tokens, from a description of it.
module Text.Parsec.Token (LanguageDef, GenLanguageDef (..), TokenParser, GenTokenParser (..), makeTokenParser) where

import Data.Functor.Identity (Identity)
import Data.List (nub)
import Needful.Base (isAlpha, isSpace, toLower, toUpper)
import Needful.Parsec.Literal
import Text.Parsec.Char
import Text.Parsec.Combinator
import Text.Parsec.Prim

type LanguageDef u = GenLanguageDef String u Identity

data GenLanguageDef s u m = LanguageDef
  { commentStart, commentEnd, commentLine :: String
  , nestedComments :: Bool
  , identStart, identLetter, opStart, opLetter :: ParsecT s u m Char
  , reservedNames, reservedOpNames :: [String]
  , caseSensitive :: Bool
  }

type TokenParser u = GenTokenParser String u Identity

data GenTokenParser s u m = TokenParser
  { identifier :: ParsecT s u m String
  , reserved :: String -> ParsecT s u m ()
  , operator :: ParsecT s u m String
  , reservedOp :: String -> ParsecT s u m ()
  , charLiteral :: ParsecT s u m Char
  , stringLiteral :: ParsecT s u m String
  , natural, integer :: ParsecT s u m Integer
  , float :: ParsecT s u m Double
  , naturalOrFloat :: ParsecT s u m (Either Integer Double)
  , decimal, hexadecimal, octal :: ParsecT s u m Integer
  , symbol :: String -> ParsecT s u m String
  , lexeme :: forall a. ParsecT s u m a -> ParsecT s u m a
  , whiteSpace :: ParsecT s u m ()
  , parens, braces, angles, brackets, squares :: forall a. ParsecT s u m a -> ParsecT s u m a
  , semi, comma, colon, dot :: ParsecT s u m String
  , semiSep, semiSep1, commaSep, commaSep1 :: forall a. ParsecT s u m a -> ParsecT s u m [a]
  }

makeTokenParser :: forall s u m. Stream s m Char => GenLanguageDef s u m -> GenTokenParser s u m
makeTokenParser language = TokenParser
  { identifier = unreserved "reserved word " isReservedName (word identStart identLetter <?> "identifier")
  , reserved = \name -> whole name (spelt name) identLetter
  , operator = unreserved "reserved operator " (`elem` reservedOpNames language) (word opStart opLetter <?> "operator")
  , reservedOp = \name -> whole name (string name) opLetter
  , charLiteral = spaced characterLiteral <?> "character"
  , stringLiteral = spaced (textLiteral <?> "literal string")
  , natural = spaced naturalLiteral <?> "natural"
  , integer = spaced (spaced sign <*> naturalLiteral) <?> "integer"
  , float = spaced floatLiteral <?> "float"
  , naturalOrFloat = spaced numberLiteral <?> "number"
  , decimal = base10, hexadecimal = base16, octal = base8
  , symbol = mark, lexeme = spaced, whiteSpace = blank
  , parens = inside "(" ")", braces = inside "{" "}", angles = inside "<" ">"
  , brackets = inside "[" "]", squares = inside "[" "]"
  , semi = mark ";", comma = mark ",", colon = mark ":", dot = mark "."
  , semiSep = \p -> sepBy p (mark ";"), semiSep1 = \p -> sepBy1 p (mark ";")
  , commaSep = \p -> sepBy p (mark ","), commaSep1 = \p -> sepBy1 p (mark ",")
  }
  where
    blank :: ParsecT s u m ()
    blank = blanksOf language

    spaced :: ParsecT s u m a -> ParsecT s u m a
    spaced p = p <* blank

    mark :: String -> ParsecT s u m String
    mark text = spaced (string text)

    inside :: String -> String -> ParsecT s u m a -> ParsecT s u m a
    inside open close p = between (mark open) (mark close) p

    word :: Letter s u m -> Letter s u m -> ParsecT s u m String
    word first other = liftA2 (:) (first language) (many (other language))

    unreserved :: String -> (String -> Bool) -> ParsecT s u m String -> ParsecT s u m String
    unreserved kind isReserved p =
      spaced (try (p >>= \name -> if isReserved name then unexpected (kind ++ show name) else return name))

    whole :: String -> ParsecT s u m String -> Letter s u m -> ParsecT s u m ()
    whole name p other = spaced (try (p >> (notFollowedBy (other language) <?> "end of " ++ show name)))

    isReservedName :: String -> Bool
    isReservedName name
      | caseSensitive language = name `elem` reservedNames language
      | otherwise = map toLower name `elem` map (map toLower) (reservedNames language)

    spelt :: String -> ParsecT s u m String
    spelt name
      | caseSensitive language = string name
      | otherwise =
          mapM (\c -> (if isAlpha c then char (toLower c) <|> char (toUpper c) else char c) <?> show name) name

type Letter s u m = GenLanguageDef s u m -> ParsecT s u m Char

-- | Any white space and comments.
blanksOf :: forall s u m. Stream s m Char => GenLanguageDef s u m -> ParsecT s u m ()
blanksOf LanguageDef {commentStart = open, commentEnd = close, commentLine = start, nestedComments = nests} =
  skipMany (choice (skipMany1 (satisfy isSpace) : [line | start /= ""] ++ [block | open /= ""]) <?> "")
  where
    line, block :: ParsecT s u m ()
    line = try (string start) >> skipMany (satisfy (/= '\n'))
    block = try (string open) >> toEnd ()

    toEnd :: () -> ParsecT s u m ()
    toEnd () = () <$ try (string close) <|> (piece >>= toEnd) <?> "end of comment"
      where
        piece :: ParsecT s u m ()
        piece = choice ([block | nests] ++ [skipMany1 (noneOf marks), () <$ oneOf marks])

    marks :: String
    marks = nub (close ++ open)
