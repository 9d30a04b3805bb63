-- Generated parsers and the token parsers, on every short input: results and messages.
{-# LANGUAGE FlexibleContexts #-}
import Digest
import Text.Parsec
import Text.Parsec.Expr
import Text.Parsec.Language
import Text.Parsec.Perm
import Text.Parsec.String
import qualified Text.Parsec.Token as T

parser :: Int -> Int -> Parser String
parser 0 seed = [string "a", string "ab", string "ba", pure <$> letter, "" <$ eof, pure "", fail "no", unexpected "it"] !! n
  where (n, _, _) = picks 8 seed
parser depth seed =
  [ p <> q, p <|> q, try p <|> q, p <?> "name", p <?> "", lookAhead p, "" <$ notFollowedBy p, option "-" p
  , concat <$> many (string "a" <> p), concat <$> sepEndBy (string "b" <> p) q, concat <$> manyTill (string "a") p
  , chainl1 p ((++) <$ char 'b'), labels p ["x", "y"]
  ] !! n
  where
    (n, a, b) = picks 13 seed
    (p, q) = (parser (depth - 1) a, parser (depth - 1) b)

expression :: Parser String
expression = buildExpressionParser [[Prefix (('~' :) <$ char '-')], [binary '+' AssocLeft, binary '^' AssocRight, binary '=' AssocNone]] (string "a")
  where binary c = Infix ((\x y -> "(" ++ x ++ [c] ++ y ++ ")") <$ char c)

main :: IO ()
main = do
  let on name p inputs = digest name [either show show (parse p "f" input) | input <- inputs]
      lexer = T.makeTokenParser javaStyle {T.reservedNames = ["if"], T.reservedOpNames = ["="]}
  digest "generated" [either show id (parse (parser depth seed) "" s) | depth <- [1 .. 3], seed <- [1 .. 30], s <- strings "ab" 2]
  on "expression" (expression <* eof) ("-a+a+-a" : "a^a^a" : ['a' : concatMap (: "a") s | s <- strings "+^=-" 2])
  on "permute" (permute ((,,) <$$> char 'a' <|?> ('_', char 'b') <||> char 'c')) (strings "abc" 3)
  on "number" (T.naturalOrFloat haskell <* eof) ("0x1F" : "0o17" : "12.5e-1" : strings "01.e" 3)
  on "integer" (T.integer haskell <* eof) (strings "0-1 " 3)
  on "float" (T.float haskell <* eof) (strings "1.e-" 3)
  on "character" (T.charLiteral haskell) (map show "a\n\SOH\SO\DEL\1234'" ++ ["'\\^A'", "'\\x41'", "'\\q'", "''", "'ab'", "'\\1114112'"])
  on "string" (T.stringLiteral haskell) ["\"a\\  \\b\\&\\n\"", "\"a", "\"\\ x\"", "\"\\q\"", "x"]
  on "names" (T.whiteSpace lexer *> T.commaSep lexer ("!" <$ T.reserved lexer "if" <|> T.identifier lexer <|> T.operator lexer) <* eof)
    ["IF, iffy", "/* a /* b */ */ x // y", "/* a", "=", "==,\n\t1", "x,", "if if"]
  on "reserved" (T.identifier lexer) ["If"]
