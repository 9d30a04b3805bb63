-- | Smaller candidates for numbers, characters and lists, the boldest first.
module Needful.QuickCheck.Shrink where

import Data.Char
import Data.List (nub)
import Data.Ratio

shrinkNothing :: a -> [a]
shrinkNothing _ = []

shrinkMapBy :: (a -> b) -> (b -> a) -> (a -> [a]) -> b -> [b]
shrinkMapBy to from smaller x = map to (smaller (from x))

-- | The powers of a half of a number, down to one.
halvings :: Integral a => a -> [a]
halvings !n = if n == 0 then [] else n : halvings (n `quot` 2)

shrinkIntegral :: Integral a => a -> [a]
shrinkIntegral !x = [negate x | x < 0, negate x > 0] ++ map (x -) (halvings x)

-- | Leaves out each half, then each quarter and so on, and then shrinks each element.
shrinkList :: forall a. (a -> [a]) -> [a] -> [[a]]
shrinkList smaller xs = [without start run | run <- halvings count, start <- [0, run .. count - run]] ++ eachOf xs
  where
    count :: Int
    count = length xs
    without :: Int -> Int -> [a]
    without start run = take start xs ++ drop (start + run) xs
    eachOf :: [a] -> [[a]]
    eachOf [] = []
    eachOf (y : ys) = map (: ys) (smaller y) ++ map (y :) (eachOf ys)

shrinkCharacter :: Char -> [Char]
shrinkCharacter c = [d | d <- nub ("abc" ++ [toLower c | isUpper c] ++ "ABC123 \n"), rank d < rank c]
  where
    rank :: Char -> (Int, Char)
    rank d = (length (takeWhile (\kind -> not (kind d)) [isLower, isUpper, isDigit, (== ' '), isSpace]), d)

-- | Towards fewer decimal places.
shrinkDecimal :: RealFrac a => a -> [a]
shrinkDecimal x = towardsZero x $ \exact ->
  [ fromRational (digits % unit)
  | unit <- [1, 10, 100, 1000, 10000, 100000]
  , let nearest = round (exact * fromInteger unit)
  , unit == 1 || nearest `rem` 10 /= 0
  , digits <- nearest : shrinkIntegral nearest
  ]

-- | Towards a whole number, or else a simpler fraction.
shrinkRealFrac :: RealFrac a => a -> [a]
shrinkRealFrac x
  | x < 0 = negate x : map negate (shrinkRealFrac (negate x))
  | otherwise = towardsZero x $ \exact -> map fromRational $
      map fromInteger (shrinkIntegral (truncate exact) ++ [truncate exact])
        ++ map (% denominator exact) (shrinkIntegral (numerator exact))
        ++ [truncate (exact * fromInteger unit) % unit | unit <- shrinkIntegral (denominator exact), unit /= 0]

-- | A number that is not finite has no exact value, and shrinks to zero.
towardsZero :: RealFrac a => a -> (Rational -> [a]) -> [a]
towardsZero x candidates
  | x - x == 0 = filter (\y -> abs y < abs x) (candidates (toRational x))
  | otherwise = [0]
