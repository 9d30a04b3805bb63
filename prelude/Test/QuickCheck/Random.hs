-- | The seed of a test.
module Test.QuickCheck.Random (QCGen (..), mkQCGen, newQCGen, Splittable (..), integerVariant) where

import Data.Bits
import Needful.Random.Generator
import Needful.Random.SplitMix

newtype QCGen = QCGen SMGen
  deriving (RandomGen)

instance Show QCGen where
  showsPrec p (QCGen g) = showsPrec p g

instance Read QCGen where
  readsPrec p text = [(QCGen g, rest) | (g, rest) <- readsPrec p text]

mkQCGen :: Int -> QCGen
mkQCGen n = QCGen (seeded n)

newQCGen :: IO QCGen
newQCGen = fmap QCGen freshGenerator

class Splittable a where
  left, right :: a -> a

instance Splittable QCGen where
  left (QCGen g) = QCGen (leftHalf g)
  right (QCGen g) = QCGen (rightHalf g)

-- | Turns by the sign and then by the number's Elias gamma code, so that no number's path continues another's.
integerVariant :: Splittable a => Integer -> a -> a
integerVariant !n g = foldl' (\h isRight -> if isRight then right h else left h) g ((n < 1) : path)
  where
    digits, path :: [Bool]
    digits = binary [] (if n < 1 then 1 - n else n)
    path = map (const False) (drop 1 digits) ++ digits
    binary :: [Bool] -> Integer -> [Bool]
    binary low !k = if k == 0 then low else binary (odd k : low) (shiftR k 1)
