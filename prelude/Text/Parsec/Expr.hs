-- | A parser of expressions, from a table of operators.
module Text.Parsec.Expr (Assoc (..), Operator (..), OperatorTable, buildExpressionParser) where

import Text.Parsec.Combinator
import Text.Parsec.Prim

data Assoc = AssocNone | AssocLeft | AssocRight

data Operator s u m a
  = Infix (ParsecT s u m (a -> a -> a)) Assoc
  | Prefix (ParsecT s u m (a -> a))
  | Postfix (ParsecT s u m (a -> a))

-- | The level that binds most tightly comes first.
type OperatorTable s u m a = [[Operator s u m a]]

buildExpressionParser :: Stream s m t => OperatorTable s u m a -> ParsecT s u m a -> ParsecT s u m a
buildExpressionParser table atom = foldl level atom table

level :: forall s u m t a. Stream s m t => ParsecT s u m a -> [Operator s u m a] -> ParsecT s u m a
level inner operators = operand >>= \x -> rightwards x <|> leftwards x <|> once x <|> return x <?> "operator"
  where
    right, left, neither :: ParsecT s u m (a -> a -> a)
    right = choice [p | Infix p AssocRight <- operators]
    left = choice [p | Infix p AssocLeft <- operators]
    neither = choice [p | Infix p AssocNone <- operators]

    operand :: ParsecT s u m a
    operand = do
      before <- option id (choice [p | Prefix p <- operators] <?> "")
      x <- inner
      after <- option id (choice [p | Postfix p <- operators] <?> "")
      return (after (before x))

    rightwards, leftwards, once :: a -> ParsecT s u m a
    rightwards x =
      (right >>= \f -> operand >>= \y -> fmap (f x) (option y (rightwards y))) <|> refuse "left" left
        <|> refuse "non" neither
    leftwards x =
      (left >>= \f -> operand >>= \y -> option (f x y) (leftwards (f x y))) <|> refuse "right" right
        <|> refuse "non" neither
    once x = neither >>= \f -> operand >>= \y ->
      refuse "right" right <|> refuse "left" left <|> refuse "non" neither <|> return (f x y)

    refuse :: String -> ParsecT s u m (a -> a -> a) -> ParsecT s u m a
    refuse side operator = try (operator >> fail ("ambiguous use of a " ++ side ++ " associative operator"))
