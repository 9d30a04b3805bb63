-- | Parsers of characters.
module Text.Parsec.Char
  ( satisfy, anyChar, char, string, string', oneOf, noneOf, spaces, space, newline, crlf, endOfLine, tab
  , upper, lower, alphaNum, letter, digit, hexDigit, octDigit
  ) where

import Needful.Base (isAlpha, isAlphaNum, isDigit, isHexDigit, isLower, isOctDigit, isSpace, isUpper)
import Text.Parsec.Pos
import Text.Parsec.Prim

satisfy :: Stream s m Char => (Char -> Bool) -> ParsecT s u m Char
satisfy p =
  tokenPrim (\c -> show [c]) (\position c _ -> updatePosChar position c) (\c -> if p c then Just c else Nothing)

char :: Stream s m Char => Char -> ParsecT s u m Char
char c = satisfy (== c) <?> show [c]

string, string' :: Stream s m Char => String -> ParsecT s u m String
string text = tokens show updatePosString text
string' text = try (string text)

oneOf, noneOf :: Stream s m Char => [Char] -> ParsecT s u m Char
oneOf cs = satisfy (`elem` cs)
noneOf cs = satisfy (`notElem` cs)

spaces :: Stream s m Char => ParsecT s u m ()
spaces = skipMany space <?> "white space"

anyChar, space, newline, crlf, endOfLine, tab, upper, lower, alphaNum, letter, digit, hexDigit, octDigit
  :: Stream s m Char => ParsecT s u m Char
anyChar = satisfy (const True)
space = satisfy isSpace <?> "space"
newline = char '\n' <?> "lf new-line"
crlf = char '\r' *> char '\n' <?> "crlf new-line"
endOfLine = newline <|> crlf <?> "new-line"
tab = char '\t' <?> "tab"
upper = satisfy isUpper <?> "uppercase letter"
lower = satisfy isLower <?> "lowercase letter"
alphaNum = satisfy isAlphaNum <?> "letter or digit"
letter = satisfy isAlpha <?> "letter"
digit = satisfy isDigit <?> "digit"
hexDigit = satisfy isHexDigit <?> "hexadecimal digit"
octDigit = satisfy isOctDigit <?> "octal digit"
