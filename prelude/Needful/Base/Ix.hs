-- | Types that index arrays.
module Needful.Base.Ix where

class Ord a => Ix a where
  {-# PRODUCER range #-}
  range :: (a, a) -> [a]
  inRange :: (a, a) -> a -> Bool

  index :: (a, a) -> a -> Int
  index !bounds !i = if inRange bounds i then unsafeIndex bounds i else errorWithoutStackTrace "Error in array index"

  -- | 'index', for a position that is known to be in range.
  unsafeIndex :: (a, a) -> a -> Int
  unsafeIndex bounds i = index bounds i

  rangeSize :: (a, a) -> Int
  rangeSize !bounds@(_, high) = if inRange bounds high then unsafeIndex bounds high + 1 else 0

  unsafeRangeSize :: (a, a) -> Int
  unsafeRangeSize bounds@(_, high) = unsafeIndex bounds high + 1

-- | 'index' for a type with the given name, whose message shows the position and the bounds.
indexOrExplain :: (Ix a, Show a) => String -> (a, a) -> a -> Int
indexOrExplain name !bounds !i = if inRange bounds i then unsafeIndex bounds i else indexOutOfRange name bounds i

indexOutOfRange :: Show a => String -> (a, a) -> a -> b
indexOutOfRange name bounds i =
  errorWithoutStackTrace ("Ix{" ++ name ++ "}.index: Index (" ++ show i ++ ") out of range (" ++ show bounds ++ ")")

isBetween :: Ord a => (a, a) -> a -> Bool
isBetween (low, high) !i = low <= i && i <= high

instance Ix Int where
  range (low, high) = [low .. high]
  inRange = isBetween
  unsafeIndex (low, _) i = i - low
  index (!low, !high) !i = if low <= i && i <= high then i - low else indexOutOfRange "Int" (low, high) i

instance Ix Integer where
  range (low, high) = [low .. high]
  inRange = isBetween
  unsafeIndex (low, _) i = fromInteger (i - low)
  index bounds i = indexOrExplain "Integer" bounds i

instance Ix Word where
  range (low, high) = [low .. high]
  inRange = isBetween
  unsafeIndex (low, _) i = fromIntegral (i - low)

instance Ix Char where
  range (low, high) = [low .. high]
  inRange = isBetween
  unsafeIndex (low, _) i = ord i - ord low
  index bounds i = indexOrExplain "Char" bounds i

instance Ix () where
  range ((), ()) = [()]
  inRange ((), ()) () = True
  unsafeIndex ((), ()) () = 0

instance (Ix a, Ix b) => Ix (a, b) where
  range ((a, b), (a', b')) = [(i, j) | i <- range (a, a'), j <- range (b, b')]
  inRange ((a, b), (a', b')) (i, j) = inRange (a, a') i && inRange (b, b') j
  unsafeIndex ((a, b), (a', b')) (i, j) = unsafeIndex (a, a') i * unsafeRangeSize (b, b') + unsafeIndex (b, b') j

instance (Ix a, Ix b, Ix c) => Ix (a, b, c) where
  range ((a, b, c), (a', b', c')) = [(i, j, k) | i <- range (a, a'), j <- range (b, b'), k <- range (c, c')]
  inRange ((a, b, c), (a', b', c')) (i, j, k) = inRange (a, a') i && inRange (b, b') j && inRange (c, c') k
  unsafeIndex ((a, b, c), (a', b', c')) (i, j, k) =
    unsafeIndex ((a, b), (a', b')) (i, j) * unsafeRangeSize (c, c') + unsafeIndex (c, c') k

deriving instance (Ix a, Ix b, Ix c, Ix d) => Ix (a, b, c, d)
deriving instance (Ix a, Ix b, Ix c, Ix d, Ix e) => Ix (a, b, c, d, e)
deriving instance (Ix a, Ix b, Ix c, Ix d, Ix e, Ix f) => Ix (a, b, c, d, e, f)
deriving instance (Ix a, Ix b, Ix c, Ix d, Ix e, Ix f, Ix g) => Ix (a, b, c, d, e, f, g)
