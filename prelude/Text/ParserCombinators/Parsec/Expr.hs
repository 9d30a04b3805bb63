-- | Text.Parsec.Expr with the types that it had in Parsec 2.
module Text.ParserCombinators.Parsec.Expr (Assoc (..), Operator (..), OperatorTable, buildExpressionParser) where

import Data.Functor.Identity (Identity)
import Text.Parsec.Expr (Assoc (..))
import qualified Text.Parsec.Expr as New
import Text.Parsec.String

data Operator t u a =
  Infix (GenParser t u (a -> a -> a)) Assoc | Prefix (GenParser t u (a -> a)) | Postfix (GenParser t u (a -> a))

type OperatorTable t u a = [[Operator t u a]]

buildExpressionParser :: OperatorTable t u a -> GenParser t u a -> GenParser t u a
buildExpressionParser table = New.buildExpressionParser (map (map renewed) table)

renewed :: Operator t u a -> New.Operator [t] u Identity a
renewed (Infix p side) = New.Infix p side
renewed (Prefix p) = New.Prefix p
renewed (Postfix p) = New.Postfix p
