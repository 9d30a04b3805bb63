-- Showing, reading, rounding and taking apart Doubles and Floats.
import Data.Complex
import Data.Ratio
import Numeric

samples :: RealFloat a => [a]
samples = [0, -0, 1, -1.5, 0.1, 2.5, 1e-5, 123456.789, 9999999.5, 1e7, 1e23, 2 ^ 53, 2 ^ 63, 1e-40, 1 / 0, -1 / 0]

exercise :: (RealFloat a, Enum a, Show a, Read a) => [a] -> IO ()
exercise xs = do
  mapM_ (\x -> print (Just x, read (show x) == x, decodeFloat x, exponent x, significand x, isDenormalized x)) xs
  mapM_ (\x -> print (truncate x, round x, floor x, ceiling x, properFraction x, toRational x)) (filter (not . isInfinite) xs)
  print [atan2 y x | y <- take 4 xs, x <- take 4 xs]
  mapM_ (\f -> print (map f (take 6 xs))) [sqrt, exp, log, sin, atan, tanh, asinh, signum, recip, (** 2.5), (^ 7), (^^ (-3)), log1p, log1pexp]
  print ([0.1, 0.2 .. 1], take 3 [0.1 ..], [3, 2.5 .. 0.9], take 3 [1, 1 .. 1], head xs `asTypeOf` 0)
  mapM_ (\x -> putStrLn (unwords [f d x "" | f <- [showEFloat, showFFloat, showGFloat, showFFloatAlt], d <- [Nothing, Just 0, Just 3]])) xs
  putStrLn (unwords [showHFloat x "" | x <- xs])
  print [floatToDigits b x | b <- [2, 16], x <- take 2 (drop 4 xs)]

main :: IO ()
main = do
  exercise (samples :: [Double])
  exercise (samples :: [Float])
  print (take 6 [2 ^ 53 - 2 ..], take 9 [1 + 2 ^^ (-50) ..], [-0 .. 1], [-0.3 .. 3], [0 / 0 .. 1])
  print (take 12 (iterate (* 7.3e25) 4.9e-324), take 12 (iterate (* 3) 9007199254740993.0))
  print [showFFloat (Just 2) x "" | x <- [0.005, 0.015, 0.025, 0.0251, 9.995, 99.999, 0.0004]]
  print [showEFloat (Just 1) x "" | x <- [9.96, 9.95, 0.00995, 1250, 1350]]
  print (map fromInteger [2 ^ 53 + 1, 10 ^ 400] :: [Double])
  print (encodeFloat 3 (-1075) :: Double, scaleFloat maxBound 1 :: Double, fromRational (1 % 3) :: Float)
  print ([approxRational x 0.01 | x <- [pi, -pi, 0.001, 3]], 3 % (-6), (2 % 3) ^^ (-2), [round (n % 2) | n <- [-3 .. 3]])
  let zs = [1 :+ 2, (-3) :+ 0.5, 0.25 :+ (-4)] :: [Complex Double]
      brief = map (fmap (\x -> showFFloat (Just 9) x ""))
  print ([z / w | z <- zs, w <- zs], map polar zs, map sqrt zs, map signum zs, magnitude (3e200 :+ 4e200))
  mapM_ (\f -> print (brief (map f zs))) [exp, log, sin, cos, tan, sinh, tanh, asin, acos, atan, asinh, acosh, atanh, (** 1.5)]
