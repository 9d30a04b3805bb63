-- | The bits of floating-point numbers.
module Needful.FloatBits (doubleBits, floatBits) where

import Needful.Base

doubleBits :: Double -> Int
doubleBits x =
  primPerform (primBytesNew 1 8 >>= \cell -> primBytesWriteDouble cell 0 x >> primBytesReadInt cell 0 :: IO Int)

floatBits :: Float -> Int
floatBits x =
  primPerform (primBytesNew 1 4 >>= \cell -> primBytesWriteFloat cell 0 x >> primBytesReadWord32 cell 0 :: IO Int)
