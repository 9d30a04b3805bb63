-- | Enumerations and ranges.
module Needful.Base.Enum where

class Bounded a where
  minBound, maxBound :: a

class Enum a where
  succ, pred :: a -> a
  succ x = toEnum (fromEnum x + 1)
  pred x = toEnum (fromEnum x - 1)

  toEnum :: Int -> a
  fromEnum :: a -> Int

  {-# RANGE enumFrom #-}
  enumFrom :: a -> [a]
  enumFrom x = map toEnum [fromEnum x ..]

  {-# RANGE enumFromThen #-}
  enumFromThen :: a -> a -> [a]
  enumFromThen x y = map toEnum [fromEnum x, fromEnum y ..]

  {-# RANGE enumFromTo #-}
  enumFromTo :: a -> a -> [a]
  enumFromTo x y = map toEnum [fromEnum x .. fromEnum y]

  {-# RANGE enumFromThenTo #-}
  enumFromThenTo :: a -> a -> a -> [a]
  enumFromThenTo x y z = map toEnum [fromEnum x, fromEnum y .. fromEnum z]

instance Enum Bool where
  succ b = if b then badEnumArgument "Bool.succ" else True
  pred b = if b then False else badEnumArgument "Bool.pred"
  toEnum n = case n of { 0 -> False; 1 -> True; _ -> badEnumArgument "Bool.toEnum" }
  fromEnum b = if b then 1 else 0
  enumFrom b = enumFromToByOne b maxBound
  enumFromTo b limit = enumFromToByOne b limit
  enumFromThen b c = enumFromThenToBound b c

instance Enum Ordering where
  succ x = case x of { LT -> EQ; EQ -> GT; GT -> badEnumArgument "Ordering.succ" }
  pred x = case x of { LT -> badEnumArgument "Ordering.pred"; EQ -> LT; GT -> EQ }
  toEnum x = case x of { 0 -> LT; 1 -> EQ; 2 -> GT; _ -> badEnumArgument "Ordering.toEnum" }
  fromEnum x = case x of { LT -> 0; EQ -> 1; GT -> 2 }
  enumFrom x = enumFromToByOne x maxBound
  enumFromTo x limit = enumFromToByOne x limit
  enumFromThen x y = enumFromThenToBound x y

-- The tail of each cell below is again a range of evaluated numbers, which is how a trace prints it.

-- | The first cell of @[x .. limit]@.
{-# RANGE enumFromToByOne #-}
enumFromToByOne :: (Enum a, Ord a) => a -> a -> [a]
enumFromToByOne !x !limit
  | x < limit = let !next = succ x in x : enumFromTo next limit
  | x == limit = [x]
  | otherwise = []

-- | The first cell of @[x, y .. limit]@, for whole numbers. A sum that wraps around has passed the limit.
{-# RANGE enumFromThenToWhole #-}
enumFromThenToWhole :: (Enum a, Num a, Ord a) => a -> a -> a -> [a]
enumFromThenToWhole !x !y !limit
  | if x <= y then y <= limit else y >= limit =
      if (x <= y) == (y <= next) then x : enumFromThenTo y next limit else [x, y]
  | if x <= y then x <= limit else x >= limit = [x]
  | otherwise = []
  where
    !next = y + (y - x)

-- | @[x, y ..]@ in a type that ends.
{-# RANGE enumFromThenToBound #-}
enumFromThenToBound :: (Bounded a, Enum a, Ord a) => a -> a -> [a]
enumFromThenToBound !x !y = let !limit = if x <= y then maxBound else minBound in enumFromThenTo x y limit

-- | Fractional ranges multiply the step, so that rounding errors do not add up.
multiplesFrom :: Num a => a -> a -> a -> [a]
multiplesFrom !start !step !count =
  let !x = start + count * step; !next = count + 1 in x : multiplesFrom start step next

-- | Fractional ranges go on until they are half a step past the limit.
multiplesUpTo :: (Fractional a, Ord a) => a -> a -> a -> a -> [a]
multiplesUpTo !limit !start !step !count
  | if step >= 0 then x <= end else x >= end = let !next = count + 1 in x : multiplesUpTo limit start step next
  | otherwise = []
  where
    !x = start + count * step
    !end = limit + step / 2

-- | @[x ..]@ and @[x .. limit]@ of fractions. While adding 1 is exact, the tail can be a range again. The head is
-- @next - 1@, which is @x@ but for -0, where a range starts with 0.
{-# RANGE enumFromFraction #-}
enumFromFraction :: (Enum a, Eq a, Num a) => a -> [a]
enumFromFraction !x
  | next - x == 1, let !first = next - 1, first == x = first : enumFrom next
  | otherwise = multiplesFrom x 1 0
  where
    !next = x + 1

{-# RANGE enumFromToFraction #-}
enumFromToFraction :: (Enum a, Fractional a, Ord a) => a -> a -> [a]
enumFromToFraction !x !limit
  | x <= limit + 0.5, next - x == 1, let !first = next - 1, first == x = first : enumFromTo next limit
  | otherwise = multiplesUpTo limit x 1 0
  where
    !next = x + 1

-- | 'succ' and 'pred' of a fixed-size integer, whose type has the given name.
checkedSucc, checkedPred :: (Bounded a, Eq a, Num a) => String -> a -> a
checkedSucc name !x = if x == maxBound then enumError "succ" name "tried to take `succ' of maxBound" else x + 1
checkedPred name !x = if x == minBound then enumError "pred" name "tried to take `pred' of minBound" else x - 1

checkedToEnum :: forall a. (Bounded a, Integral a) => String -> Int -> a
checkedToEnum name !n
  | toInteger x == toInteger n = x
  | otherwise = enumError "toEnum" name ("tag (" ++ show n ++ ") is outside of bounds " ++ show bounds)
  where
    !x = fromIntegral n :: a
    bounds = (toInteger (minBound :: a), toInteger (maxBound :: a))

checkedFromEnum :: Integral a => String -> a -> Int
checkedFromEnum name !x
  | toInteger n == toInteger x = n
  | otherwise =
      enumError "fromEnum" name ("value (" ++ shows (toInteger x) ") is outside of Int's bounds " ++ bounds)
  where
    !n = fromIntegral x :: Int
    bounds = show (minBound :: Int, maxBound :: Int)

enumError :: String -> String -> String -> a
enumError method name problem = errorWithoutStackTrace ("Enum." ++ method ++ "{" ++ name ++ "}: " ++ problem)

badEnumArgument :: String -> a
badEnumArgument method = errorWithoutStackTrace ("Prelude.Enum." ++ method ++ ": bad argument")
