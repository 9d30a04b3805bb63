-- | White space, comments, indentation and literals.
module Text.Megaparsec.Char.Lexer
  ( space, lexeme, symbol, symbol', skipLineComment, skipBlockComment, skipBlockCommentNested
  , indentLevel, incorrectIndent, indentGuard, nonIndented, IndentOpt (..), indentBlock, lineFold
  , charLiteral, decimal, binary, octal, hexadecimal, float, signed
  ) where

import Control.Monad (unless)
import Data.Char
import Data.Proxy
import qualified Data.Set as Set
import Needful.Base (NonEmpty (..))
import Needful.Megaparsec.Case
import Text.Megaparsec
import Text.Megaparsec.Char (char, char', eol)

space :: MonadParsec e s m => m () -> m () -> m () -> m ()
space blanks lineComment blockComment = skipMany (choice [hidden blanks, hidden lineComment, hidden blockComment])

lexeme :: MonadParsec e s m => m () -> m a -> m a
lexeme blank p = p <* blank

symbol :: MonadParsec e s m => m () -> Tokens s -> m (Tokens s)
symbol blank text = lexeme blank (chunk text)

symbol' :: (MonadParsec e s m, FoldCase (Tokens s)) => m () -> Tokens s -> m (Tokens s)
symbol' blank text = lexeme blank (string' text)

skipLineComment :: (MonadParsec e s m, Token s ~ Char) => Tokens s -> m ()
skipLineComment start = () <$ (chunk start >> takeWhileP (Just "character") (/= '\n'))

skipBlockComment, skipBlockCommentNested :: (MonadParsec e s m, Token s ~ Char) => Tokens s -> Tokens s -> m ()
skipBlockComment open close = () <$ (chunk open >> skipManyTill anySingle (chunk close))
skipBlockCommentNested open close =
  () <$ (chunk open >>= \_ -> skipManyTill (skipBlockCommentNested open close <|> () <$ anySingle) (chunk close))

indentLevel :: (TraversableStream s, MonadParsec e s m) => m Pos
indentLevel = fmap sourceColumn getSourcePos

incorrectIndent :: MonadParsec e s m => Ordering -> Pos -> Pos -> m a
incorrectIndent relation reference actual = fancyFailure (Set.singleton (ErrorIndentation relation reference actual))

indentGuard :: (TraversableStream s, MonadParsec e s m) => m () -> Ordering -> Pos -> m Pos
indentGuard blank relation reference = blank >> indentLevel >>= \actual ->
  if compare actual reference == relation then return actual else incorrectIndent relation reference actual

nonIndented :: (TraversableStream s, MonadParsec e s m) => m () -> m a -> m a
nonIndented blank p = indentGuard blank EQ pos1 >> p

-- | What follows the head of a block: nothing, or items at a given column or at that of the first.
data IndentOpt m a b
  = IndentNone a
  | IndentMany (Maybe Pos) ([b] -> m a) (m b)
  | IndentSome (Maybe Pos) ([b] -> m a) (m b)

indentBlock :: (TraversableStream s, MonadParsec e s m, Token s ~ Char) => m () -> m (IndentOpt m a b) -> m a
indentBlock blank heading = do
  reference <- blank >> indentLevel
  let firstColumn = eol >> indentGuard blank GT reference
  heading >>= \case
    IndentNone x -> x <$ blank
    IndentMany given finish p -> do
      found <- optional (try firstColumn)
      ended <- optional eof
      case (found, ended) of
        (Just column, Nothing) -> indented blank reference (maybe column id given) p >>= finish
        _ -> blank >> finish []
    IndentSome given finish p -> do
      actual <- firstColumn
      let column = maybe actual id given
      unless (actual == column) (incorrectIndent EQ column actual)
      liftA2 (:) p (indented blank reference column p) >>= finish

indented :: (TraversableStream s, MonadParsec e s m) => m () -> Pos -> Pos -> m b -> m [b]
indented blank reference column p = do
  actual <- blank >> indentLevel
  ended <- optional eof
  if | ended == Just () || actual <= reference -> return []
     | actual == column -> liftA2 (:) p (indented blank reference column p)
     | otherwise -> incorrectIndent EQ column actual

lineFold :: (TraversableStream s, MonadParsec e s m) => m () -> (m () -> m a) -> m a
lineFold blank body = blank >> indentLevel >>= \reference -> body (() <$ indentGuard blank GT reference)

charLiteral :: (MonadParsec e s m, Token s ~ Char) => m Char
charLiteral = label "literal character" $ lookAhead (count' 1 10 anySingle) >>= \ahead -> case readLitChar ahead of
  (c, rest) : _ -> c <$ skipCount (length ahead - length rest) anySingle
  [] -> unexpected (Tokens (head ahead :| []))

digitsOf :: forall e s m. (MonadParsec e s m, Token s ~ Char) => Maybe String -> (Char -> Bool) -> m String
digitsOf name p = fmap (chunkToTokens (Proxy :: Proxy s)) (takeWhile1P name p)

valueIn :: Num a => a -> String -> a
valueIn base digits = foldl' (\n d -> base * n + fromIntegral (digitToInt d)) 0 digits

decimal, binary, octal, hexadecimal :: (MonadParsec e s m, Token s ~ Char, Num a) => m a
decimal = fmap (valueIn 10) (digitsOf (Just "digit") isDigit) <?> "integer"
binary = fmap (valueIn 2) (digitsOf Nothing (`elem` "01")) <?> "binary integer"
octal = fmap (valueIn 8) (digitsOf Nothing isOctDigit) <?> "octal integer"
hexadecimal = fmap (valueIn 16) (digitsOf Nothing isHexDigit) <?> "hexadecimal integer"

float :: forall e s m a. (MonadParsec e s m, Token s ~ Char, RealFloat a) => m a
float = digits >>= \whole ->
  (char '.' >> digits >>= \part ->
    fmap (scaled (whole ++ part) . subtract (toInteger (length part))) (option 0 (try power)))
    <|> fmap (scaled whole) power
  where
    digits :: m String
    digits = digitsOf (Just "digit") isDigit

    power :: m Integer
    power = char' 'e' >> signed (return ()) (fmap (valueIn 10) digits)

    -- Any larger exponent gives zero or infinity too.
    scaled :: String -> Integer -> a
    scaled written tens =
      let limit = toInteger (length written) + 400
       in fromRational (valueIn 10 written * 10 ^^ max (-limit) (min limit tens))

signed :: (MonadParsec e s m, Token s ~ Char, Num a) => m () -> m a -> m a
signed blank p = option id (lexeme blank (id <$ char '+' <|> negate <$ char '-')) <*> p
