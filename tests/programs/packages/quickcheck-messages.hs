-- What QuickCheck generates, how it shrinks and what it prints, from fixed seeds.
import Control.Exception (ArithException (..), throw)
import Data.IORef
import Data.Int
import Data.List (sort)
import qualified Data.Map as Map
import Test.QuickCheck
import Test.QuickCheck.Gen (unGen)
import Test.QuickCheck.Monadic
import Test.QuickCheck.Poly
import Test.QuickCheck.Random (mkQCGen)

seeded :: Args
seeded = stdArgs {replay = Just (mkQCGen 7, 0), maxSuccess = 30}

try :: Testable p => p -> IO ()
try = quickCheckWith seeded

samples :: Show a => Gen a -> IO ()
samples gen = print [unGen gen (mkQCGen size) size | size <- [0, 3, 6]]

-- The count of tests and of shrinks is left out.
smallest :: Testable p => p -> IO ()
smallest p = quickCheckWithResult seeded {chatty = False, maxSuccess = 200} p >>= \r -> print (reason r, failingTestCase r)

main :: IO ()
main = do
  samples (arbitrary :: Gen [Int])
  samples (arbitrary :: Gen (Maybe Bool, Either Integer Word))
  samples (arbitrary :: Gen (Double, Int8))
  samples (arbitrary :: Gen (Map.Map Int Ordering))
  samples (listOf1 (frequency [(1, elements "ab"), (2, choose ('x', 'z'))]))
  samples (shuffle [1 .. 6 :: Int] >>= sublistOf)
  samples (arbitrary `suchThat` (> (4 :: Int)))
  samples (fmap (`map` [-1, 0, 9 :: Int]) (arbitrary :: Gen (Int -> Int)))
  print (shrink (-9 :: Int), shrink (minBound :: Int8), shrink "aZ", shrink [1, 2, 3, 4, 5 :: Int])
  print (shrink (2.75 :: Double), shrink (7 / 3 :: Rational), shrink (Just (True, GT)), shrink (Positive (5 :: Int)))
  try (\xs -> reverse xs == (xs :: [Int]))
  try (\xs ys -> sort (xs ++ ys) === sort xs ++ sort (ys :: [Int]))
  try (\x -> x > (3 :: Int) ==> x =/= 2)
  try (\x -> False ==> (x :: Bool))
  try (\x -> x < (5 :: Int) || throw Overflow)
  try (\x -> x < (5 :: Int) || errorWithoutStackTrace "two\nlines")
  try (\x -> if x < (0 :: Int) then discard else True)
  try (expectFailure (\x -> x < (4 :: Int)))
  try (expectFailure (\x -> x == (x :: Int)))
  try (\xs -> classify (null xs) "empty" (collect (length (xs :: [Int]) `div` 30) True))
  try (withMaxSuccess 120 (\x -> label (show (signum x)) (tabulate "parity" [show (even (x :: Int))] True)))
  try (\x -> cover 90 (x > (0 :: Int)) "positive" True)
  try (checkCoverage (\x -> cover 90 x "true" True))
  try (checkCoverage (\x -> cover 10 x "true" True))
  try (forAll (choose (1, 9 :: Int)) (\n -> whenFail (putStrLn "told") (counterexample "why" (n < 5))))
  try (\x -> x < (9 :: Int) .&&. x < 4 .&&. counterexample "unseen" True)
  try (False .||. (1 === (2 :: Int)))
  try True
  verboseCheckWith seeded {maxSuccess = 3} (\x -> x < (2 :: Int))
  smallest (\f -> applyFun f (300 :: Int) <= (applyFun f 2 :: Bool))
  smallest (\(Fun _ f) -> f "ab" == (False :: Bool) || f "" )
  smallest (\(InfiniteList xs _) -> take 2 xs /= [True, True])
  smallest (\x y -> x == (y :: A))
  smallest $ \n -> monadicIO $ do
    ref <- run (newIORef n)
    step <- pick (pure (2 :: Int))
    pre (n >= 0)
    run (modifyIORef ref (+ step) >> readIORef ref) >>= assert . (< 7)
