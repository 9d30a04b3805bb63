-- | Reading numbers from the start of Text.
module Data.Text.Read (Reader, decimal, hexadecimal, signed, rational, double) where

import qualified Needful.Text.Read as Read
import Needful.Text.Type (Text)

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
