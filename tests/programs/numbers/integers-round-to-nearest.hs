-- From base 4.16 on. GHC 9.0.2 truncates, so each answer is held against `fromRational`, which rounds there too.
import Data.Complex
import Data.Word
import Numeric.Natural

nearTies :: Int -> [Integer]
nearTies digits =
  [ sign * (2 ^ top + halves * 2 ^ (top - digits) + nudge)
  | top <- [digits + 1, 60, 62, 63, 64, 100, 127, 1023], halves <- [1, 2, 3, 2 ^ digits - 1], nudge <- [-1, 0, 1]
  , sign <- [1, -1]
  ]

main :: IO ()
main = do
  print [n | n <- nearTies 53, fromInteger n /= (fromRational (fromInteger n) :: Double)]
  print [n | n <- nearTies 24, fromInteger n /= (fromRational (fromInteger n) :: Float)]
  print (map fromInteger [10 ^ 30, product [1 .. 25], negate (3 ^ 50), 10 ^ 400] :: [Double])
  print (fromIntegral (2 ^ 60 + 2 ^ 36 + 1 :: Int) :: Float, fromIntegral (maxBound :: Word64) :: Double)
  print (fromIntegral (10 ^ 30 :: Natural) :: Double, fromInteger (10 ^ 30) :: Complex Double)
  print (read "0x10000000000000801" :: Double, realToFrac (10 ^ 30 :: Integer) :: Double)
