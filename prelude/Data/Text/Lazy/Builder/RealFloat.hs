-- | Writing floating-point numbers to a builder of Text.
module Data.Text.Lazy.Builder.RealFloat (FPFormat (..), realFloat, formatRealFloat) where

import Data.String (fromString)
import Needful.Text.Builder
import Numeric (showEFloat, showFFloat)

data FPFormat = Exponent | Fixed | Generic
  deriving (Enum, Read, Show, Bounded)

realFloat :: RealFloat a => a -> Builder
realFloat x = formatRealFloat Generic Nothing x

formatRealFloat :: RealFloat a => FPFormat -> Maybe Int -> a -> Builder
formatRealFloat Exponent places x = fromString (showEFloat places x "")
formatRealFloat Fixed places x = fromString (showFFloat places x "")
formatRealFloat Generic places !x =
  formatRealFloat (if x == 0 || abs x >= 0.1 && abs x < 1e7 then Fixed else Exponent) places x
