-- Generated parsers, plain and under a state, and the lexer, on every short input: results and messages.
{-# LANGUAGE FlexibleContexts, TypeFamilies, NoMonoLocalBinds #-}
import Control.Monad.Combinators.Expr
import Control.Monad.State
import Data.Void
import Digest
import Text.Megaparsec
import Text.Megaparsec.Char
import qualified Text.Megaparsec.Char.Lexer as L

type Parser = StateT Int (Parsec Void String)

parser :: Int -> Int -> Parser String
parser 0 seed =
  [ string "a", string "ab", pure <$> char 'b', "" <$ eof, "" <$ modify succ, fail "no", empty, takeP (Just "two") 2
  , takeWhileP (Just "as") (== 'a'), takeWhile1P Nothing (== 'b')
  ] !! n
  where (n, _, _) = picks 10 seed
parser depth seed =
  [ (++) <$> p <*> q, p <|> q, try p <|> q, p <?> "name", hidden p, lookAhead p, "" <$ notFollowedBy p, option "-" p
  , concat <$> many (char 'a' *> p), concat <$> sepEndBy (char 'b' *> p) q, manyTill (char 'a') p, fst <$> match p
  , withRecovery (\e -> registerParseError e *> q) p, either parseErrorPretty id <$> observing p
  ] !! n
  where
    (n, a, b) = picks 14 seed
    (p, q) = (parser (depth - 1) a, parser (depth - 1) b)

blank :: Parser ()
blank = L.space space1 (L.skipLineComment "#") (L.skipBlockCommentNested "{" "}")

outline :: Parser String
outline = L.indentBlock blank (some letterChar >>= \name -> return (L.IndentMany Nothing (\xs -> return (name ++ show xs)) outline))

answer :: Show a => Parser a -> String -> String
answer p input = either errorBundlePretty show (parse (runStateT p 0) "f" input)

main :: IO ()
main = do
  let on name p = digest name . map (answer (p <* eof))
      binary c = (\x y -> "(" ++ x ++ [c] ++ y ++ ")") <$ char c
  digest "generated" [answer (parser depth seed <* char '\n') s | depth <- [1 .. 3], seed <- [1 .. 25], s <- ["", "a", "b\n", "ab\n", "ba", "aab"]]
  on "expression" (makeExprParser (string' "a") [[Prefix (('~' :) <$ char '-')], [InfixL (binary '+'), InfixR (binary '^'), InfixN (binary '=')]])
    ("-A+a" : ['a' : concatMap (: "a") s | s <- strings "+^=" 2])
  on "float" (L.signed blank L.float :: Parser Double) ("1.25e-3" : "1e400" : strings "1.e-" 3)
  on "whole" (L.decimal <|> char 'x' *> L.hexadecimal :: Parser Int) (strings "1xf" 2)
  on "character" L.charLiteral ["", "\\n", "\\SOH", "\\q", "ab"]
  on "blank" blank ["{a{b}}#c\n", "{a{b}", "\n\n x", "\t\NUL"]
  on "outline" (L.nonIndented blank outline) ["a\n b\n  c\n d", " a", "a\n  b\n c", "a\n"]
  on "lines" (count' 1 2 eol) ["", "\r\n\n", "\n\n\n", "\r"]
