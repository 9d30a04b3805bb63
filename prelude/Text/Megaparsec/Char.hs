-- | Parsers of characters.
module Text.Megaparsec.Char
  ( newline, crlf, eol, tab, space, hspace, space1, hspace1, char, char', string, string', charCategory, categoryName
  , controlChar, spaceChar, upperChar, lowerChar, letterChar, alphaNumChar, printChar, digitChar, binDigitChar
  , octDigitChar, hexDigitChar, markChar, numberChar, punctuationChar, symbolChar, separatorChar, asciiChar, latin1Char
  ) where

import Data.Char
import Data.Proxy
import Needful.Megaparsec.Case
import Text.Megaparsec

char, char' :: (MonadParsec e s m, Token s ~ Char) => Token s -> m (Token s)
char = single
char' c = choice [char (toLower c), char (toUpper c), char (toTitle c)]

string :: MonadParsec e s m => Tokens s -> m (Tokens s)
string = chunk

crlf, eol :: forall e s m. (MonadParsec e s m, Token s ~ Char) => m (Tokens s)
crlf = string (tokensToChunk (Proxy :: Proxy s) "\r\n")
eol = fmap (tokenToChunk (Proxy :: Proxy s)) newline <|> crlf <?> "end of line"

space, hspace, space1, hspace1 :: (MonadParsec e s m, Token s ~ Char) => m ()
space = () <$ takeWhileP (Just "white space") isSpace
hspace = () <$ takeWhileP (Just "white space") isSpaceInLine
space1 = () <$ takeWhile1P (Just "white space") isSpace
hspace1 = () <$ takeWhile1P (Just "white space") isSpaceInLine

isSpaceInLine :: Char -> Bool
isSpaceInLine c = isSpace c && c /= '\n' && c /= '\r'

newline, tab, controlChar, spaceChar, upperChar, lowerChar, letterChar, alphaNumChar, printChar, digitChar,
  binDigitChar,
  octDigitChar, hexDigitChar, markChar, numberChar, punctuationChar, symbolChar, separatorChar, asciiChar, latin1Char
  :: (MonadParsec e s m, Token s ~ Char) => m (Token s)
newline = char '\n'
tab = char '\t'
controlChar = satisfy isControl <?> "control character"
spaceChar = satisfy isSpace <?> "white space"
upperChar = satisfy isUpper <?> "uppercase letter"
lowerChar = satisfy isLower <?> "lowercase letter"
letterChar = satisfy isLetter <?> "letter"
alphaNumChar = satisfy isAlphaNum <?> "alphanumeric character"
printChar = satisfy isPrint <?> "printable character"
digitChar = satisfy isDigit <?> "digit"
binDigitChar = oneOf "01" <?> "binary digit"
octDigitChar = satisfy isOctDigit <?> "octal digit"
hexDigitChar = satisfy isHexDigit <?> "hexadecimal digit"
markChar = satisfy isMark <?> "mark character"
numberChar = satisfy isNumber <?> "numeric character"
punctuationChar = satisfy isPunctuation <?> "punctuation"
symbolChar = satisfy isSymbol <?> "symbol"
separatorChar = satisfy isSeparator <?> "separator"
asciiChar = satisfy isAscii <?> "ASCII character"
latin1Char = satisfy isLatin1 <?> "Latin-1 character"

charCategory :: (MonadParsec e s m, Token s ~ Char) => GeneralCategory -> m (Token s)
charCategory category = satisfy ((== category) . generalCategory) <?> categoryName category

categoryName :: GeneralCategory -> String
categoryName category =
  [ "uppercase letter", "lowercase letter", "titlecase letter", "modifier letter", "other letter", "non-spacing mark"
  , "spacing combining mark", "enclosing mark", "decimal number character", "letter number character"
  , "other number character", "connector punctuation", "dash punctuation", "open punctuation", "close punctuation"
  , "initial quote", "final quote", "other punctuation", "math symbol", "currency symbol", "modifier symbol"
  , "other symbol", "white space", "line separator", "paragraph separator", "control character", "format character"
  , "surrogate character", "private-use Unicode character", "non-assigned Unicode character"
  ] !! fromEnum category
