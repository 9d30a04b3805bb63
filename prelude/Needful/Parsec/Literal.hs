-- | Haskell's literals, with no white space after them.
module Needful.Parsec.Literal
  ( characterLiteral, textLiteral, naturalLiteral, floatLiteral, numberLiteral, sign, base10, base16, base8
  ) where

import Data.Char (digitToInt)
import Needful.Base (controlNames)
import Text.Parsec.Char
import Text.Parsec.Combinator
import Text.Parsec.Prim

characterLiteral :: Stream s m Char => ParsecT s u m Char
characterLiteral =
  between (char '\'') (char '\'' <?> "end of character")
    (plainBut '\'' <|> (char '\\' >> escape) <?> "literal character")

textLiteral :: forall s u m. Stream s m Char => ParsecT s u m String
textLiteral = fmap concat (between (char '"') (char '"' <?> "end of string") (many piece))
  where
    piece, gap :: ParsecT s u m String
    piece =
      fmap pure (plainBut '"') <|> (char '\\' >> (gap <|> "" <$ char '&' <|> fmap pure escape)) <?> "string character"
    gap = "" <$ (many1 space >> (char '\\' <?> "end of string gap"))

plainBut :: Stream s m Char => Char -> ParsecT s u m Char
plainBut quote = satisfy (\c -> c /= quote && c /= '\\' && c > '\SUB')

-- | What follows a backslash.
escape :: forall s u m. Stream s m Char => ParsecT s u m Char
escape = lettered <|> numbered <|> named <|> controlled <?> "escape code"
  where
    lettered, numbered, named, controlled :: ParsecT s u m Char
    lettered = choice (zipWith (<$) "\a\b\f\n\r\t\v\\\"'" (map char "abfnrtv\\\"'"))
    numbered = (base10 <|> (char 'o' >> digits 8 octDigit) <|> (char 'x' >> digits 16 hexDigit)) >>= \code ->
      if code > 0x10FFFF then fail "invalid escape sequence" else return (toEnum (fromInteger code))
    -- SOH must be tried before SO.
    named = choice [try (c <$ string name) | size <- [3, 2], (c, name) <- names, length name == size]
    controlled = char '^' >> fmap (\c -> toEnum (fromEnum c - 64)) upper

    names :: [(Char, String)]
    names = zip ['\NUL' .. ' '] controlNames ++ [('\DEL', "DEL")]

digits :: Stream s m Char => Integer -> ParsecT s u m Char -> ParsecT s u m Integer
digits base one = many1 one >>= \ds -> return $! foldl' (\n d -> base * n + toInteger (digitToInt d)) 0 ds

base10, base16, base8, naturalLiteral :: Stream s m Char => ParsecT s u m Integer
base10 = digits 10 digit
base16 = oneOf "xX" >> digits 16 hexDigit
base8 = oneOf "oO" >> digits 8 octDigit
naturalLiteral = ((char '0' >> option 0 (base16 <|> base8 <|> base10)) <?> "") <|> base10

sign :: Stream s m Char => ParsecT s u m (Integer -> Integer)
sign = negate <$ char '-' <|> id <$ char '+' <|> return id

floatLiteral :: Stream s m Char => ParsecT s u m Double
floatLiteral = base10 >>= afterWhole

numberLiteral :: forall s u m. Stream s m Char => ParsecT s u m (Either Integer Double)
numberLiteral = (char '0' >> (fmap Left (base16 <|> base8) <|> decimal <|> extended 0)) <|> decimal
  where
    decimal :: ParsecT s u m (Either Integer Double)
    decimal = base10 >>= extended

    extended :: Integer -> ParsecT s u m (Either Integer Double)
    extended whole = option (Left whole) (fmap Right (afterWhole whole))

afterWhole :: forall s u m. Stream s m Char => Integer -> ParsecT s u m Double
afterWhole whole = fmap (read . (show whole ++)) (liftA2 (++) fraction (option "" power) <|> power)
  where
    fraction, power :: ParsecT s u m String
    fraction = (char '.' >> fmap ('.' :) (many1 digit <?> "fraction")) <?> "fraction"
    power = (oneOf "eE" >> liftA2 (\s n -> 'e' : s : show n) (option '+' (oneOf "+-")) (base10 <?> "exponent"))
      <?> "exponent"
