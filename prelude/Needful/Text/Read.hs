-- | Reading numbers from the start of strict or lazy Text.
module Needful.Text.Read (Reader, decimal, hexadecimal, signed, rational, double) where

import Needful.Base
import Needful.Packed.Class

type Reader t a = t -> Either String (a, t)

decimal, hexadecimal :: (Holds Char t, Integral a) => Reader t a
decimal t = digits 10 isDigit "input does not start with a digit" t
hexadecimal !t =
  digits 16 isHexDigit "input does not start with a hexadecimal digit" (if isMarked then dropFirst 2 t else t)
  where
    isMarked :: Bool
    isMarked = take 2 (unpacked t) `elem` ["0x", "0X"]

digits :: (Holds Char t, Integral a) => a -> (Char -> Bool) -> String -> Reader t a
digits base isWanted complaint t = case spanFirst isWanted t of
  (front, rest)
    | isEmpty front -> Left complaint
    | otherwise -> Right (foldLeft (\n c -> n * base + fromIntegral (value c)) 0 front, rest)
  where
    value :: Char -> Int
    value !c = if c <= '9' then ord c - ord '0' else primIntOr (ord c) 32 - ord 'a' + 10

signed :: (Holds Char t, Num a) => Reader t a -> Reader t a
signed reader !t = case viewFirst t of
  Just ('-', rest) -> fmap (\(n, end) -> (negate n, end)) (reader rest)
  Just ('+', rest) -> reader rest
  _ -> reader t

rational :: (Holds Char t, Fractional a) => Reader t a
rational t = floating (\whole fraction scale -> fromRational (fromInteger whole + fraction % scale)) t

-- | It rounds each part on its own, as the original does.
double :: Holds Char t => Reader t Double
double t = floating (\whole fraction scale -> fromInteger whole + fromInteger fraction / fromInteger scale) t

floating :: forall t a. (Holds Char t, Fractional a) => (Integer -> Integer -> Integer -> a) -> Reader t a
floating combine = signed $ \t -> do
  (whole, afterWhole) <- decimal t
  let (mantissa, afterFraction) = case viewFirst afterWhole of
        Just ('.', rest) | Right (fraction, end) <- decimal rest ->
          (combine whole fraction (10 ^ size (fst (spanFirst isDigit rest))), end)
        _ -> (fromInteger whole, afterWhole)
  return $ case viewFirst afterFraction of
    Just (e, rest) | e == 'e' || e == 'E', Right (power, end) <- signed decimal rest ->
      (if power == (0 :: Int) then mantissa else mantissa * 10 ^^ power, end)
    _ -> (mantissa, afterFraction)
