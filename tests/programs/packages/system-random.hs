-- Every type's values from many seeds, generators of one's own, the global generator, and System.Random.Stateful.
import Control.Monad
import Data.Int
import Data.Word
import Numeric.Natural
import System.Random.Stateful

newtype Lcg = Lcg Int deriving Show

instance RandomGen Lcg where
  next (Lcg n) = let m = n * 16807 `mod` 2147483647 in (m, Lcg m)
  genRange _ = (1, 2147483646)
  split (Lcg n) = (Lcg (n + 1), Lcg (n + 2))

data Coin = Heads | Tails deriving (Show, Enum, Bounded)

instance Uniform Coin where uniformM = uniformEnumM

instance Random Coin where
  randomR (a, b) g = let (n, g') = randomR (fromEnum a, fromEnum b) g in (toEnum n, g')
  random = uniform

survey :: (Random a, Show a) => [(a, a)] -> IO ()
survey ranges = do
  print (take 3 (randoms (mkStdGen 1)) `asTypeOf` map fst ranges)
  forM_ (zip [2 ..] ranges) $ \(seed, range) -> do
    print (take 4 (randomRs range (mkStdGen seed)), snd (randomR range (mkStdGen seed)))
    print (randomR range (Lcg seed))

whole :: (Bounded a, Num a) => [(a, a)]
whole = [(minBound, maxBound), (100, 3), (7, 7), (0, 64)]

main :: IO ()
main = do
  survey (whole :: [(Int, Int)])
  survey (whole :: [(Int8, Int8)])
  survey (whole :: [(Int16, Int16)])
  survey (whole :: [(Int32, Int32)])
  survey (whole :: [(Word, Word)])
  survey (whole :: [(Word8, Word8)])
  survey (whole :: [(Word32, Word32)])
  survey (whole :: [(Word64, Word64)])
  survey [(-5, 5), (0, 2 ^ 64 - 1), (0, 2 ^ 64), (10 ^ 40, -10 ^ 50), (1, 2 ^ 128 :: Integer)]
  survey [(1, 1), (0, 1 / 0), (5, -5 :: Double)]
  survey [(0, 1 :: Float)]
  survey [('z', 'a'), ('q', 'q')]
  survey [(True, True), (True, False)]
  survey [((1, 'a', False), (9 :: Int, 'f', True))]
  survey [(Heads, Tails)]
  let g = mkStdGen 9
  print (split g, next g, genWord8 g, genWord16 g, genWord32R 9 g, genWord64R 9 g, g == mkStdGen 9)
  print (fst (uniformR (3, 10 ^ 30 :: Natural) g), fst (uniform g) :: (Word8, Bool, Char))
  setStdGen g
  replicateM 5 (randomRIO (1, 6 :: Int)) >>= print
  newStdGen >>= print
  uniformRM (1, 100 :: Int) globalStdGen >>= print
  getStdGen >>= print
  print (runStateGen g (uniformListM 4) :: ([Word16], StdGen))
  print (runSTGen_ g (\s -> (,) <$> uniformDoublePositive01M s <*> randomRM ('a', 'z') s))
  io <- newIOGenM g
  replicateM 3 (uniformRM (0, 9 :: Int) io) >>= print
  splitGenM io >>= print
  withMutableGen (IOGen g) (uniformRM (0, 9 :: Int)) >>= print
