-- | Parsers made from parsers.
module Text.Parsec.Combinator
  ( choice, count, between, option, optionMaybe, optional, skipMany1, many1, sepBy, sepBy1, endBy, endBy1
  , sepEndBy, sepEndBy1, chainl, chainl1, chainr, chainr1, eof, notFollowedBy, manyTill, lookAhead, anyToken
  , parserTrace, parserTraced
  ) where

import Debug.Trace (trace)
import Text.Parsec.Prim

choice :: Stream s m t => [ParsecT s u m a] -> ParsecT s u m a
choice ps = foldr (<|>) parserZero ps

count :: Stream s m t => Int -> ParsecT s u m a -> ParsecT s u m [a]
count n p = sequence (replicate n p)

between :: Stream s m t => ParsecT s u m open -> ParsecT s u m close -> ParsecT s u m a -> ParsecT s u m a
between open close p = open >> (p <* close)

option :: Stream s m t => a -> ParsecT s u m a -> ParsecT s u m a
option x p = p <|> return x

optionMaybe :: Stream s m t => ParsecT s u m a -> ParsecT s u m (Maybe a)
optionMaybe p = option Nothing (fmap Just p)

optional, skipMany1 :: Stream s m t => ParsecT s u m a -> ParsecT s u m ()
optional p = option () (() <$ p)
skipMany1 p = p >> skipMany p

sepBy, sepBy1, endBy, endBy1, sepEndBy, sepEndBy1
  :: Stream s m t => ParsecT s u m a -> ParsecT s u m separator -> ParsecT s u m [a]
sepBy p separator = option [] (sepBy1 p separator)
sepBy1 p separator = p >>= \x -> fmap (x :) (many (separator >> p))
endBy p separator = many (p <* separator)
endBy1 p separator = many1 (p <* separator)
sepEndBy p separator = option [] (sepEndBy1 p separator)
sepEndBy1 p separator = p >>= \x -> fmap (x :) (option [] (separator >> sepEndBy p separator))

chainl, chainr :: Stream s m t => ParsecT s u m a -> ParsecT s u m (a -> a -> a) -> a -> ParsecT s u m a
chainl p operator x = option x (chainl1 p operator)
chainr p operator x = option x (chainr1 p operator)

chainl1, chainr1 :: forall s u m t a. Stream s m t => ParsecT s u m a -> ParsecT s u m (a -> a -> a) -> ParsecT s u m a
chainl1 p operator = p >>= rest
  where
    rest :: a -> ParsecT s u m a
    rest x = option x (operator >>= \f -> p >>= \y -> rest (f x y))
chainr1 p operator = p >>= \x -> option x (operator >>= \f -> fmap (f x) (chainr1 p operator))

anyToken :: (Stream s m t, Show t) => ParsecT s u m t
anyToken = tokenPrim show (\position _ _ -> position) Just

eof :: (Stream s m t, Show t) => ParsecT s u m ()
eof = notFollowedBy anyToken <?> "end of input"

notFollowedBy :: (Stream s m t, Show a) => ParsecT s u m a -> ParsecT s u m ()
notFollowedBy p = try (option () (try p >>= unexpected . show))

manyTill :: Stream s m t => ParsecT s u m a -> ParsecT s u m end -> ParsecT s u m [a]
manyTill p end = (end >> return []) <|> (p >>= \x -> fmap (x :) (manyTill p end))

parserTrace :: (Stream s m t, Show t) => String -> ParsecT s u m ()
parserTrace name = option () $ try $ do
  rest <- try (many1 anyToken)
  trace (name ++ ": " ++ show rest) (try eof)
  fail name

parserTraced :: (Stream s m t, Show t) => String -> ParsecT s u m a -> ParsecT s u m a
parserTraced name p = parserTrace name >> (p <|> trace (name ++ " backtracked") (fail name))
