{-# LANGUAGE GeneralizedNewtypeDeriving #-}
-- realToFrac goes by way of a ratio, so it keeps neither infinity nor a zero's sign.
import Data.Complex

newtype Metres = Metres Double deriving (Eq, Ord, Show, Num, Real, Fractional)

doubles :: [Double]
doubles = [0, -0, 0.1, -1.5, 1e300, -1e-300, 5e-324, 1e-45, 16777217, 3.4028235677973366e38, 1 / 0, -1 / 0]

floats :: [Float]
floats = [0, -0, 0.1, -1.5, 1e-45, 3.4028235e38, 1 / 0, -1 / 0]

main :: IO ()
main = do
  print (map realToFrac doubles :: [Double])
  print (map realToFrac doubles :: [Float])
  print (map realToFrac floats :: [Double])
  print (map realToFrac floats :: [Float])
  print (realToFrac (Metres 0.1) :: Float, realToFrac (0.1 :: Float) :: Metres)
  print (realToFrac (0.75 :: Double) :: Rational, realToFrac (3 :: Int) :: Double, realToFrac (2 :: Float) :: Complex Double)
