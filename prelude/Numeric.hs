-- | Showing and reading numbers in other bases and formats.
module Numeric
  ( showSigned, showIntAtBase, showInt, showBin, showHex, showOct
  , showEFloat, showFFloat, showGFloat, showFFloatAlt, showGFloatAlt, showFloat, showHFloat, floatToDigits
  , readSigned, readInt, readBin, readDec, readOct, readHex, readFloat, lexDigits
  , fromRat, Floating (..)
  ) where

import Data.Char
import Needful.Base

showSigned :: Real a => (a -> ShowS) -> Int -> a -> ShowS
showSigned showMagnitude p !x
  | x < 0 = showParen (p > 6) (showChar '-' . showMagnitude (negate x))
  | otherwise = showMagnitude x

showIntAtBase :: Integral a => a -> (Int -> Char) -> a -> ShowS
showIntAtBase !base digit !number rest
  | base <= 1 = refuse "unsupported base " base
  | number < 0 = refuse "negative number " number
  | otherwise = prepend number rest
  where
    refuse problem n = errorWithoutStackTrace ("Numeric.showIntAtBase: applied to " ++ problem ++ show (toInteger n))
    prepend n done = case quotRem n base of
      (!higher, lowest) ->
        let !c = digit (fromIntegral lowest) in if higher == 0 then c : done else prepend higher (c : done)

showInt, showBin, showOct, showHex :: Integral a => a -> ShowS
showInt !n
  | n < 0 = errorWithoutStackTrace "Numeric.showInt: can't show negative numbers"
  | otherwise = shows (toInteger n)
showBin n = showIntAtBase 2 intToDigit n
showOct n = showIntAtBase 8 intToDigit n
showHex n = showIntAtBase 16 intToDigit n

-- | Digits @[d1, d2, …]@ and an exponent @e@, for the number @0.d1d2… * base^e@.
floatToDigits :: RealFloat a => Integer -> a -> ([Int], Int)
floatToDigits base !x = case decodeFloat x of
  (m, e)
    | floatDigits x <= floatDigits (0 :: Float) -> primFloatDigits (fromInteger base) (converted m e)
    | otherwise -> primDoubleDigits (fromInteger base) (converted m e)
  where
    converted :: RealFloat b => Integer -> Int -> b
    converted m e = if isNaN x then 0 / 0 else encodeFloat m e

showFloat :: RealFloat a => a -> ShowS
showFloat x = showGFloat Nothing x

-- | With an exponent, without one, or as suits the size. The @Alt@ forms always have a decimal point.
showEFloat, showFFloat, showGFloat, showFFloatAlt, showGFloatAlt :: RealFloat a => Maybe Int -> a -> ShowS
showEFloat places x = showDigitsBy (scientific places) x
showFFloat places x = showDigitsBy (positional False places) x
showGFloat places x = showDigitsBy (general False places) x
showFFloatAlt places x = showDigitsBy (positional True places) x
showGFloatAlt places x = showDigitsBy (general True places) x

showDigitsBy :: RealFloat a => ([Int] -> Int -> String) -> a -> ShowS
showDigitsBy layOut x = showFinite (uncurry layOut . floatToDigits 10) x

-- | Shows the sign and the special values, and leaves a finite magnitude to the given function.
showFinite :: RealFloat a => (a -> String) -> a -> ShowS
showFinite magnitude !x
  | isNaN x = showString "NaN"
  | x < 0 || isNegativeZero x = showChar '-' . showFinite magnitude (negate x)
  | isInfinite x = showString "Infinity"
  | otherwise = showString (magnitude x)

general, positional :: Bool -> Maybe Int -> [Int] -> Int -> String
general point places digits e
  | 0 <= e && e <= 7 = positional point places digits e
  | otherwise = scientific places digits e
positional point Nothing digits e = positional point (Just (max 1 (length digits - e))) digits e
positional point (Just wanted) digits e = withPoint point places (show (rounded (e + places) digits))
  where
    !places = max 0 wanted

scientific :: Maybe Int -> [Int] -> Int -> String
scientific Nothing digits e = scientific (Just (max 1 (length digits - 1))) digits e
scientific (Just wanted) digits e = withPoint False places (take (places + 1) kept) ++ 'e' : show power
  where
    !places = max 0 wanted
    !kept = show (rounded (places + 1) digits)
    power = if digits == [0] then 0 else e - 1 + length kept - (places + 1)

-- | The number that the first digits spell, rounded by the others, with a tie going to the even number.
rounded :: Int -> [Int] -> Integer
rounded !count !digits = case drop count digits of
  [] -> kept * 10 ^ (count - length digits)
  next : others | count >= 0, next > 5 || next == 5 && (odd kept || not (null others)) -> kept + 1
  _ -> kept
  where
    !kept = fromDigits 10 (take count digits)

-- | Puts a point before the last digits. With none after it, the point is written only if the flag is set.
withPoint :: Bool -> Int -> String -> String
withPoint always places digits = whole ++ ['.' | always || places > 0] ++ fraction
  where
    !padded = replicate (places + 1 - length digits) '0' ++ digits
    (whole, fraction) = splitAt (length padded - places) padded

showHFloat :: RealFloat a => a -> ShowS
showHFloat x = showFinite hexadecimal x
  where
    hexadecimal y = case decodeFloat y of
      (0, _) -> "0x0p+0"
      (m, e) -> "0x1" ++ fraction (showHex (m * 2 ^ (negate bits `mod` 4)) "") ++ 'p' : show (e + bits)
    bits = floatDigits x - 1
    fraction digits = case dropWhile (== '0') (reverse (drop 1 digits)) of
      [] -> ""
      kept -> '.' : reverse kept

fromDigits :: Num a => a -> [Int] -> a
fromDigits base digits = foldl' (\total digit -> total * base + fromIntegral digit) 0 digits

readSigned :: Real a => ReadS a -> ReadS a
readSigned readMagnitude = readParen False $ \text -> case lex text of
  [("-", rest)] -> [(negate x, after) | (x, after) <- oneToken rest]
  _ -> oneToken text
  where
    oneToken text = [(x, rest) | (token, rest) <- lex text, (x, "") <- readMagnitude token]

readInt :: Num a => a -> (Char -> Bool) -> (Char -> Int) -> ReadS a
readInt base isDigitOfBase value text =
  [(fromDigits base (map value digits), rest) | (digits@(_ : _), rest) <- [spanStrictly isDigitOfBase text]]

readBin, readOct, readDec, readHex :: (Eq a, Num a) => ReadS a
readBin text = readInt 2 (`elem` "01") digitToInt text
readOct text = readInt 8 isOctDigit digitToInt text
readDec text = readInt 10 isDigit digitToInt text
readHex text = readInt 16 isHexDigit digitToInt text

readFloat :: RealFrac a => ReadS a
readFloat text = [(fromRational (value token), rest) | (token@(c : _), rest) <- lex text, isDigit c]
  where
    value :: String -> Rational
    value token | Just n <- integerOfToken token = fromInteger n
    value token = fromInteger (read (filter isDigit mantissa)) * 10 ^^ (power - places)
      where
        (mantissa, marked) = break (`elem` "eE") token
        places = toInteger (length (drop 1 (dropWhile isDigit mantissa)))
        power = if null marked then 0 else read (filter (/= '+') (drop 1 marked))

lexDigits :: ReadS String
lexDigits text = [split | split@(_ : _, _) <- [spanStrictly isDigit text]]

fromRat :: RealFloat a => Rational -> a
fromRat r = fromRational r
