-- | The instances of Hashable for the types of base.
module Needful.Hashable.Instances () where

import Data.Int (Int16, Int32, Int64, Int8)
import Data.Word (Word16, Word32, Word64, Word8)
import Needful.Base
import Needful.FloatBits
import Needful.Hashable

instance Hashable Int where { hash = id; hashWithSalt = defaultHashWithSalt }
instance Hashable Word where { hash = fromIntegral; hashWithSalt = defaultHashWithSalt }
instance Hashable Int8 where { hash = fromIntegral; hashWithSalt = defaultHashWithSalt }
instance Hashable Int16 where { hash = fromIntegral; hashWithSalt = defaultHashWithSalt }
instance Hashable Int32 where { hash = fromIntegral; hashWithSalt = defaultHashWithSalt }
instance Hashable Int64 where { hash = fromIntegral; hashWithSalt = defaultHashWithSalt }
instance Hashable Word8 where { hash = fromIntegral; hashWithSalt = defaultHashWithSalt }
instance Hashable Word16 where { hash = fromIntegral; hashWithSalt = defaultHashWithSalt }
instance Hashable Word32 where { hash = fromIntegral; hashWithSalt = defaultHashWithSalt }
instance Hashable Char where { hash = fromEnum; hashWithSalt = defaultHashWithSalt }
instance Hashable Bool where { hash = fromEnum; hashWithSalt = defaultHashWithSalt }
instance Hashable Ordering where { hash = fromEnum; hashWithSalt = defaultHashWithSalt }
instance Hashable () where { hash = fromEnum; hashWithSalt = defaultHashWithSalt }

instance Hashable Word64 where
  hashWithSalt salt n = mixed salt (fromIntegral n)

-- The two zeros are equal, so they hash alike.
instance Hashable Double where
  hash !x = if x == 0 then 0 else mixed defaultSalt (doubleBits x)
  hashWithSalt = defaultHashWithSalt

instance Hashable Float where
  hash !x = if x == 0 then 0 else floatBits x
  hashWithSalt = defaultHashWithSalt

instance Hashable Integer where
  hash !n = if isSmall n then fromInteger n else hashWithSalt defaultSalt n
  hashWithSalt salt !n
    | isSmall n = mixed salt (fromInteger n)
    | otherwise = fromInteger (signum n) * mixed (foldl' mixedWord salt limbs) (length limbs)
    where
      limbs :: [Int]
      limbs = suspended (wordsOf (abs n))

isSmall :: Integer -> Bool
isSmall !n = toInteger (fromInteger n :: Int) == n

-- | The least significant first. A long number is halved, so that the time is not quadratic.
wordsOf :: Integer -> [Int]
wordsOf !whole =
  reverse (dropWhile (== 0) (go (until (\count -> primIntegerShiftRight whole (64 * count) == 0) (* 2) 1) whole []))
  where
    go :: Int -> Integer -> [Int] -> [Int]
    go 1 !n lower = fromInteger n : lower
    go count !n lower =
      let { !half = count `quot` 2; !high = primIntegerShiftRight n (64 * half) }
       in go half high (go half (n - primIntegerShiftLeft high (64 * half)) lower)

mixedWord :: Int -> Int -> Int
mixedWord salt !word = foldl' (\h i -> mixed h (primIntAnd (primIntShiftRight word (8 * i)) 255)) salt [0 .. 7]

instance Hashable a => Hashable (Ratio a) where
  hash r = hash (numerator r) `hashWithSalt` denominator r
  hashWithSalt salt r = salt `hashWithSalt` numerator r `hashWithSalt` denominator r

-- | Sets one constructor apart from another.
distinguisher :: Int
distinguisher = 6148914691236517205

instance Hashable a => Hashable (Maybe a) where
  hash Nothing = 0
  hash (Just x) = hashWithSalt distinguisher x
  hashWithSalt salt Nothing = mixed salt 0
  hashWithSalt salt (Just x) = mixed salt distinguisher `hashWithSalt` x

instance (Hashable a, Hashable b) => Hashable (Either a b) where
  hash (Left x) = hashWithSalt 0 x
  hash (Right y) = hashWithSalt distinguisher y
  hashWithSalt salt (Left x) = mixed salt 0 `hashWithSalt` x
  hashWithSalt salt (Right y) = mixed salt distinguisher `hashWithSalt` y

instance Hashable a => Hashable [a] where
  hashWithSalt salt list = go salt 0 list
    where
      go :: Int -> Int -> [a] -> Int
      go !h !n [] = mixed h n
      go h n (x:xs) = go (hashWithSalt h x) (n + 1) xs

instance Hashable a => Hashable (NonEmpty a) where
  hashWithSalt salt (x :| xs) = salt `hashWithSalt` x `hashWithSalt` xs

instance (Hashable a, Hashable b) => Hashable (a, b) where
  hash (a, b) = hash a `hashWithSalt` b
  hashWithSalt salt (a, b) = salt `hashWithSalt` a `hashWithSalt` b

instance (Hashable a, Hashable b, Hashable c) => Hashable (a, b, c) where
  hash (a, b, c) = hash (a, b) `hashWithSalt` c
  hashWithSalt salt (a, b, c) = salt `hashWithSalt` (a, b) `hashWithSalt` c

instance (Hashable a, Hashable b, Hashable c, Hashable d) => Hashable (a, b, c, d) where
  hash (a, b, c, d) = hash (a, b, c) `hashWithSalt` d
  hashWithSalt salt (a, b, c, d) = salt `hashWithSalt` (a, b, c) `hashWithSalt` d

instance (Hashable a, Hashable b, Hashable c, Hashable d, Hashable e) => Hashable (a, b, c, d, e) where
  hash (a, b, c, d, e) = hash (a, b, c, d) `hashWithSalt` e
  hashWithSalt salt (a, b, c, d, e) = salt `hashWithSalt` (a, b, c, d) `hashWithSalt` e

instance (Hashable a, Hashable b, Hashable c, Hashable d, Hashable e, Hashable f) => Hashable (a, b, c, d, e, f) where
  hash (a, b, c, d, e, f) = hash (a, b, c, d, e) `hashWithSalt` f
  hashWithSalt salt (a, b, c, d, e, f) = salt `hashWithSalt` (a, b, c, d, e) `hashWithSalt` f

instance (Hashable a, Hashable b, Hashable c, Hashable d, Hashable e, Hashable f, Hashable g)
  => Hashable (a, b, c, d, e, f, g) where
  hash (a, b, c, d, e, f, g) = hash (a, b, c, d, e, f) `hashWithSalt` g
  hashWithSalt salt (a, b, c, d, e, f, g) = salt `hashWithSalt` (a, b, c, d, e, f) `hashWithSalt` g
