{-# LANGUAGE GeneralizedNewtypeDeriving #-}
-- Derived Eq, Ord, Enum, Bounded and Ix, and the classes that a newtype borrows.
import Control.Exception
import Data.Ix

data Suit = Clubs | Hearts | Spades deriving (Eq, Ord, Show, Enum, Bounded, Ix)
data Card = Card Suit Bool deriving (Eq, Ord, Show, Bounded, Ix)
data Shape = Dot | Line Int | Box Int Int | Blank deriving (Eq, Ord, Show)
newtype Metres = Metres Double deriving (Eq, Ord, Show, Num, Fractional)
newtype Age = Age Int deriving (Eq, Ord, Show, Enum, Bounded, Ix, Num, Real, Integral)
newtype Forest = Forest [Forest] deriving (Eq, Ord)

attempt :: Show a => a -> IO ()
attempt x = (evaluate x >>= print) `catch` \(ErrorCall message) -> putStrLn message

main :: IO ()
main = do
  print ([minBound ..] :: [Suit], [Spades, Hearts ..], [Clubs, Spades ..], take 2 [Hearts, Hearts ..])
  mapM_ attempt [succ Spades, pred Clubs, toEnum 3, toEnum (-1), succ Clubs]
  print (range (minBound, maxBound :: Card))
  print (index (minBound, maxBound) (Card Hearts True), rangeSize (Card Hearts True, Card Clubs True))
  attempt (index (Clubs, Hearts) Spades)
  let shapes = [Dot, Line 2, Line 1, Box 1 2, Box 1 1, Blank]
  print [[compare a b | b <- shapes] | a <- shapes]
  print (Box 1 undefined < Box 2 undefined, Line undefined == Dot, Box 1 undefined == Box 2 undefined)
  print (Metres 3 / 2 + 1, Metres (0 / 0) > 1, [Age 1 .. 3], Age 7 `divMod` 2, minBound < Age 0, range (Age 1, 2))
  print (Forest [Forest []] > Forest [], Forest [Forest []] == Forest [Forest []])
