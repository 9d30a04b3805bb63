-- | Truth values.
module Needful.Base.Bool where

infixr 3 &&
infixr 2 ||

data Bool = False | True
  deriving (Eq, Ord, Bounded, Ix, Show, Read)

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
