{-# LANGUAGE RecordWildCards #-}
-- The functions of strict and lazy ByteString that Text lacks. Each suite says which in its `Subject`.
module Octets where

import Data.Char (isAlpha)
import Packing
import Sampling
import qualified Subject as T

octets :: IO ()
octets = do
  check "split" $ \Case {..} -> (T.split c a, T.splitWith isAlpha a, T.replicate k c, T.copy a, T.zipWith (,) a b)
  check "positions" $ \Case {..} -> (T.elemIndex c a, T.elemIndices c a, T.findIndex isAlpha a, T.findIndices isAlpha a, T.count c a, T.notElem c a)
  check "numbers" $ \Case {..} -> [(T.readInt t, T.readInteger t) | t <- T.tails a]
  print [T.readInt (T.pack s) | s <- ["9223372036854775807 ", "-9223372036854775808", "0000000000000000000000012x", "+", ""]]
  print (T.readInteger (T.pack "-123456789012345678901234567890!"), T.pack "\256\511")
