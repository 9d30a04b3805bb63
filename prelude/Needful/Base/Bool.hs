-- | Truth values.
module Needful.Base.Bool where

infixr 3 &&
infixr 2 ||

data Bool = False | True
  deriving (Eq, Ord, Bounded, Ix, Show, Read)

instance Enum Bool where
  succ b = if b then badEnumArgument "Bool.succ" else True
  pred b = if b then False else badEnumArgument "Bool.pred"
  toEnum n = case n of { 0 -> False; 1 -> True; _ -> badEnumArgument "Bool.toEnum" }
  fromEnum b = if b then 1 else 0
  enumFrom b = countUpTo b maxBound
  enumFromTo b limit = countUpTo b limit
  enumFromThen b c = stepToBound b c

otherwise :: Bool
otherwise = True

not :: Bool -> Bool
not True = False
not False = True

(&&) :: Bool -> Bool -> Bool
True && b = b
False && _ = False

(||) :: Bool -> Bool -> Bool
True || _ = True
False || b = b
