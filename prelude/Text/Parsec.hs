-- | Parser combinators that say where and why they fail.
module Text.Parsec
  ( module Text.Parsec.Prim, module Text.Parsec.Combinator, module Text.Parsec.Char, module Text.Parsec.Pos
  , ParseError, errorPos
  ) where

import Text.Parsec.Char
import Text.Parsec.Combinator
import Text.Parsec.Error
import Text.Parsec.Pos hiding (initialPos, newPos, updatePosChar, updatePosString)
import Text.Parsec.Prim
