-- | A parser of expressions, from a table of operators.
module Control.Monad.Combinators.Expr (Operator (..), makeExprParser) where

import Control.Applicative.Combinators (choice, option)
import Control.Monad (MonadPlus)

data Operator m a
  = InfixN (m (a -> a -> a))
  | InfixL (m (a -> a -> a))
  | InfixR (m (a -> a -> a))
  | Prefix (m (a -> a))
  | Postfix (m (a -> a))
  | TernR (m (m (a -> a -> a -> a)))

-- | The level that binds most tightly comes first.
makeExprParser :: MonadPlus m => m a -> [[Operator m a]] -> m a
makeExprParser atom table = foldl level atom table

level :: forall m a. MonadPlus m => m a -> [Operator m a] -> m a
level inner operators = operand >>= \x -> choice [rightwards x, leftwards x, once x, ternary x, return x]
  where
    operand :: m a
    operand = (\before x after -> after (before x))
      <$> option id (choice [p | Prefix p <- operators]) <*> inner <*> option id (choice [p | Postfix p <- operators])

    rightwards, leftwards, once, ternary :: a -> m a
    rightwards x = choice [p | InfixR p <- operators] >>= \f -> fmap (f x) (extended rightwards)
    leftwards x = choice [p | InfixL p <- operators] >>= \f -> operand >>= \y -> option (f x y) (leftwards (f x y))
    once x = choice [p | InfixN p <- operators] >>= \f -> fmap (f x) operand
    ternary x = do
      second <- choice [p | TernR p <- operators]
      y <- extended ternary
      f <- second
      fmap (f x y) (extended ternary)

    extended :: (a -> m a) -> m a
    extended more = operand >>= \x -> option x (more x)
