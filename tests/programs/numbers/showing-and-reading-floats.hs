-- `show` and `read` of Doubles and Floats: seeded values of every magnitude, and the texts that are hardest to round.
import Data.List (foldl')
import Text.Read (readMaybe)

randoms :: [Integer]
randoms = map (`div` 2 ^ 11) (iterate (\s -> (s * 6364136223846793005 + 1442695040888963407) `mod` 2 ^ 64) 1)

digest :: [String] -> Int
digest = foldl' (\h c -> h * 31 + fromEnum c) 0 . unwords

exercise :: (RealFloat a, Show a, Read a) => a -> IO ()
exercise one = do
  let (least, most) = floatRange one
      digits = floatDigits one
      exponents = [least - 2 * digits, least - 2 * digits + digits `div` 6 .. most - digits]
      spread = [encodeFloat (m `mod` 2 ^ digits) e `asTypeOf` one | (m, e) <- zip randoms exponents]
      -- Below a power of two, neighbours are half as far apart.
      powers = [encodeFloat (2 ^ (digits - 1) + d) e `asTypeOf` one | e <- take 40 (drop 10 exponents), d <- [-1, 0, 1]]
      decimals = [show (m `mod` 10 ^ 9) ++ "." ++ show m ++ "e" ++ show e | (m, e) <- zip randoms [-340, -337 .. 310]]
  print (digest (map show spread), digest (map show powers), [x | x <- spread ++ powers, read (show x) /= x])
  print (digest [show (decodeFloat (read text `asTypeOf` one)) | text <- decimals])
  mapM_ (\text -> print (text, fmap (`asTypeOf` one) (readMaybe text))) texts

texts :: [String]
texts =
  ["9007199254740993", "9007199254740993.0000001", "16777217", "2.4703282292062327e-324", "2.4703282292062328e-324"]
    ++ ["2.2250738585072011e-308", "1.7976931348623158e308", "1.7976931348623159e308", "1e1000000000", "1e-1000000000"]
    ++ ["NaN", "-Infinity", "-0.0", " ( - 1.5 ) ", "1E+2", "0x10", "0o17", ".5", "5.", "1e", "+1", "1_000", "--1", ""]

main :: IO ()
main = exercise (1 :: Double) >> exercise (1 :: Float)
