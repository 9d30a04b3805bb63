-- Arithmetic, show, read and printf give one answer under every strategy, and none of them repeats its work without end.
import Control.Exception
import Data.Bits
import Data.Char
import Data.Complex
import Data.Int
import Data.Ix
import Data.Ratio
import Data.Word
import Numeric
import Numeric.Natural
import System.IO
import Text.Printf
import Text.Read

data Reading = Reading {place :: String, level :: Maybe Double} deriving (Show, Read)

main :: IO ()
main = do
  print (3 ^ 200, 1.0001 ^ 100000, gcd (2 ^ 90) (6 ^ 50), lcm 4 (6 :: Int), divMod (-7) 2, foldr max 0 [1 .. 40])
  print ([1, 3 .. 9], [10, 7 .. 0 :: Int], ['a' .. 'e'], [0.5 .. 3], [250 :: Word8 ..], [1 % 2 .. 2], [3, 2 .. 0 :: Natural])
  print (round 2.5, truncate (7 % 2), properFraction 2.25, atan2 1 (-1), sum [1 % n | n <- [1 .. 12]], approxRational pi 1e-4)
  print (popCount (-1 :: Int16), rotateL (129 :: Word8) 1, 200 * 2 :: Word8, sqrt ((-4) :+ 0), index ((0, 0), (2, 3)) (1, 2))
  print (read "[(1,\"a\\n\"),(-2,\"\\1234\")]" :: [(Int, String)], readMaybe "1x" :: Maybe Int, read (show [1 .. 60]) == [1 .. 60])
  print (read "Reading {place = \"x\", level = Just 1.5e-3}" :: Reading, lex " a1 b", map toUpper "\955x\SO")
  putStrLn (showHex (2 ^ 70 - 1) (' ' : showFFloat (Just 2) 3.14159 (' ' : showEFloat Nothing 1234.5 "")))
  print (readHex "ffx" :: [(Int, String)], readFloat "1.5e2" :: [(Double, String)])
  printf "%5d|%-6s|%08.3f|%c|%x\n" (42 :: Int) "ab" (pi :: Double) 'z' (255 :: Int)
  result <- try (bracket (return 0) print (\n -> return $! 1 `div` n))
  print (result :: Either ArithException Int)
  hSetBuffering stdout LineBuffering >> hGetBuffering stdout >>= hPrint stdout
