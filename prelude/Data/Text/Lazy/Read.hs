-- | Reading numbers from the start of lazy Text.
module Data.Text.Lazy.Read (Reader, decimal, hexadecimal, signed, rational, double) where

import Needful.Text.Lazy (Text)
import qualified Needful.Text.Read as Read

type Reader a = Text -> Either String (a, Text)

decimal, hexadecimal :: Integral a => Reader a
decimal = Read.decimal
hexadecimal = Read.hexadecimal

signed :: Num a => Reader a -> Reader a
signed = Read.signed

rational :: Fractional a => Reader a
rational = Read.rational

double :: Reader Double
double = Read.double
