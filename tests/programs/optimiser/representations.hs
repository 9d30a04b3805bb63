-- Values whose form the optimiser chooses: integers around 63 and 64 bits, and one variable used at several types.
{-# LANGUAGE ExistentialQuantification #-}
import Data.Bits
import Data.List
import Data.Typeable
import Data.Word

data Shown = forall a. Show a => Shown a

describe :: Typeable a => a -> String
describe x = x `seq` case (cast x, cast x) of
  (Just n, _) -> show (n + 1 :: Int)
  (_, Just d) -> show (d * 2 :: Double)
  _ -> "other"

edges :: [Integer]
edges = [sign * 2 ^ power + offset | sign <- [1, -1], power <- [0, 31, 53, 62, 63, 64], offset <- [-1, 0, 1]]

digest :: [Integer] -> Integer
digest = foldl' (\h x -> (h * 31 + x) `mod` (2 ^ 89 - 1)) 0

arithmetic :: Integral a => a -> a -> [a]
arithmetic a b =
  [a + b, a - b, a * b, negate a, abs a, signum a, max a b, a `div` 8, a `mod` 8, a `quot` 8, a `div` 7, a `mod` 7]
    ++ if b == 0 || b == -1 then [] else [quot a b, rem a b, div a b, mod a b, fst (divMod a b), snd (quotRem a b)]

main :: IO ()
main = do
  print (digest [r | a <- edges, b <- edges, r <- arithmetic a b])
  print (digest [toInteger (r :: Int) | a <- edges, b <- edges, r <- arithmetic (fromInteger a) (fromInteger b)])
  print (digest [toInteger (r :: Word) | a <- edges, b <- edges, r <- arithmetic (fromInteger a) (fromInteger b)])
  print (digest [toInteger (f (fromInteger a :: Int) n) | a <- edges, n <- [0, 1, 62, 63, 64], f <- [shiftL, shiftR]])
  print (digest [f (fromInteger a / 2 :: Double) | a <- edges, abs a < 2 ^ 53, f <- [floor, ceiling, round, truncate]])
  print (digest [f ((-7) ^ 901) d | d <- [2, 3, 10, 57121, 2 ^ 55 + 2, -5], f <- [quot, rem, div, mod]])
  print (foldl' (\h x -> h * 6364136223846793005 + x) 1 [1 .. 3000 :: Word64])
  print (foldl' (\s x -> s + sqrt x / 3) 0 (map fromIntegral [1 .. 3000 :: Int]) :: Float)
  print (describe (1 :: Int), describe (1.5 :: Double), describe "")
  putStrLn (unwords [show x | n <- [1 .. 3 :: Int], Shown x <- [if odd n then Shown (n + 1) else Shown (0.5 :: Double)]])
