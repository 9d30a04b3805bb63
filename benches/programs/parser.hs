-- Stresses a home-made monad: parser combinators over a long arithmetic expression.
module Main where

import Control.Applicative
import Data.Char (isDigit)

newtype Parser a = Parser {parse :: String -> Maybe (a, String)}

instance Functor Parser where
  fmap f p = p >>= pure . f

instance Applicative Parser where
  pure x = Parser (\s -> Just (x, s))
  p <*> q = p >>= (<$> q)

instance Monad Parser where
  p >>= f = Parser (\s -> parse p s >>= \(x, rest) -> parse (f x) rest)

instance Alternative Parser where
  empty = Parser (const Nothing)
  p <|> q = Parser (\s -> parse p s <|> parse q s)

satisfy :: (Char -> Bool) -> Parser Char
satisfy ok = Parser $ \s -> case s of
  c : rest | ok c -> Just (c, rest)
  _               -> Nothing

chain :: Char -> (Int -> Int -> Int) -> Parser Int -> Parser Int
chain sign op p = foldl (\a b -> op a b `mod` 1000003) <$> p <*> many (satisfy (== sign) *> p)

expression, factor :: Parser Int
expression = chain '+' (+) (chain '*' (*) factor)
factor = number <|> satisfy (== '(') *> expression <* satisfy (== ')')
  where
    number = foldl (\n c -> 10 * n + fromEnum c - fromEnum '0') 0 <$> some (satisfy isDigit)

text :: Int -> Int -> ShowS
text 0 n = shows n
text depth n = showParen True (text (depth - 1) (n + 1) . showChar sign . text (depth - 1) (2 * n))
  where
    sign = if even depth then '+' else '*'

main :: IO ()
main = print [fmap fst (parse expression (text 13 n "")) | n <- [1 .. 30]]
