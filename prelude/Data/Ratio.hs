-- | Exact fractions.
module Data.Ratio (Ratio, Rational, (%), numerator, denominator, approxRational) where

import Needful.Base

-- | The simplest fraction within the given distance of a number.
approxRational :: RealFrac a => a -> a -> Rational
approxRational x distance
  | low > 0 = simplestBetween low high
  | high < 0 = negate (simplestBetween (negate high) (negate low))
  | otherwise = 0
  where
    !low = toRational x - abs (toRational distance)
    !high = toRational x + abs (toRational distance)

-- | For positive bounds: follows their continued fractions until a whole number lies between them.
simplestBetween :: Rational -> Rational -> Rational
simplestBetween !low !high
  | whole == low = whole
  | whole + 1 <= high = whole + 1
  | otherwise = whole + recip (simplestBetween (recip (high - whole)) (recip (low - whole)))
  where
    !whole = fromInteger (floor low)
