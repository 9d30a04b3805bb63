-- | Writing whole numbers to a builder of Text.
module Data.Text.Lazy.Builder.Int (decimal, hexadecimal) where

import Data.String (fromString)
import Needful.Packed.Builder (decimalInteger)
import Needful.Text.Builder
import Numeric (showHex)

decimal, hexadecimal :: Integral a => a -> Builder
decimal n = Builder (decimalInteger (toInteger n))
hexadecimal !n
  | n < 0 = error "Data.Text.Lazy.Builder.Int.hexadecimal: applied to negative number"
  | otherwise = fromString (showHex (toInteger n) "")
