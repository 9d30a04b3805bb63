{-# LANGUAGE ScopedTypeVariables #-}
-- Every operation of every integer type, on the values where it is most likely to go wrong.
import Control.Exception
import Data.Bits
import Data.Int
import Data.Ix
import Data.List (foldl', nub)
import Data.Word
import Numeric.Natural

attempt :: Show a => a -> IO String
attempt x = (evaluate (length text) >> return text) `catch` \(e :: SomeException) -> return (takeWhile (/= '\n') (show e))
  where text = show x

-- One number for a long list of answers.
digest :: Show a => String -> [a] -> IO ()
digest name xs = do
  texts <- mapM attempt xs
  putStrLn (name ++ " " ++ show (foldl' (\h c -> h * 31 + fromEnum c) 0 (unwords texts)))

exercise :: (Integral a, Bits a, Show a, Read a) => String -> [a] -> IO ()
exercise name xs = do
  putStrLn name
  let pairs = [(x, y) | x <- xs, y <- xs]
  mapM_ (\(label, f) -> digest label (map (uncurry f) pairs))
    [("+", (+)), ("-", (-)), ("*", (*)), ("quot", quot), ("rem", rem), ("div", div), ("mod", mod), ("max", max)
    , (".&.", (.&.)), (".|.", (.|.)), ("xor", xor)]
  digest "divMod" [(divMod x y, quotRem x y) | (x, y) <- pairs]
  digest "compare" [(compare x y, x < y, x >= y, x /= y) | (x, y) <- pairs]
  digest "gcd" [gcd x y | (x, y) <- pairs, x >= 0 || x /= negate x, y >= 0 || y /= negate y]
  digest "unary" [(abs x, signum x, even x, popCount x, toInteger x, x ^ 5, Just x, read (show x) == x) | x <- xs]
  digest "convert" [(fromIntegral x :: Int8, fromIntegral x :: Word, fromRational (toRational x) :: Double) | x <- xs]
  digest "shift" [(shiftL x i, shiftR x i, shift x (-i), rotate x i, rotateR x i, testBit x i, setBit x i, clearBit x i)
                 | x <- xs, i <- [0, 1, 7, 8, 31, 63, 64, 70]]
  digest "ranges" [(take 3 [x ..], take 3 [x .. y], take 4 [x, y ..], [take 4 [x, y .. z] | z <- take 4 xs]) | (x, y) <- pairs]

bounded :: forall a. (Bounded a, Integral a, FiniteBits a, Ix a, Show a, Read a) => String -> a -> IO ()
bounded name _ = do
  let xs = nub [minBound, maxBound, 0, -1, 1, 7, -7, minBound + 1, maxBound - 1] :: [a]
  exercise name xs
  print [(countLeadingZeros x, countTrailingZeros x, complement x, negate x) | x <- xs]
  print (finiteBitSize (0 :: a), isSigned (0 :: a), index (3, 9 :: a) 5, range (3, 5 :: a))
  print (map toIntegralSized [-129, -1, 127, 256, 2 ^ 63 :: Integer] :: [Maybe a])
  mapM_ (\x -> attempt x >>= putStrLn) [succ maxBound, pred minBound, toEnum (-300), toEnum 300 :: a]

main :: IO ()
main = do
  bounded "Int" (0 :: Int)
  bounded "Int8" (0 :: Int8)
  bounded "Int16" (0 :: Int16)
  bounded "Int32" (0 :: Int32)
  bounded "Int64" (0 :: Int64)
  bounded "Word" (0 :: Word)
  bounded "Word8" (0 :: Word8)
  bounded "Word16" (0 :: Word16)
  bounded "Word32" (0 :: Word32)
  bounded "Word64" (0 :: Word64)
  exercise "Integer" [0, 1, -1, 7, -7, 2 ^ 62, -2 ^ 62 - 1, 2 ^ 63 - 1, 2 ^ 63, -2 ^ 63, 2 ^ 64, 3 ^ 90, -5 ^ 70 :: Integer]
  exercise "Natural" [0, 1, 7, 2 ^ 63, 2 ^ 64, 3 ^ 90 :: Natural]
  print (byteSwap16 0x1234, byteSwap32 0x12345678, byteSwap64 1, bitReverse8 3, bitReverse64 6)
  print (1 ^ (2 ^ 70), (-1) ^ (2 ^ 70 + 1), 0 ^ (2 ^ 70), lcm (2 ^ 70) 6, 3 ^ (2 ^ 70) :: Word8)
