-- | Truth values.
{-# STEPPED #-}
module Needful.Base.Bool where

infixr 3 &&
infixr 2 ||

data Bool = False | True
  deriving (Eq, Ord, Bounded, Ix, Show, Read)

otherwise :: Bool
otherwise = True

{-# OPERATION not #-}
not :: Bool -> Bool
not True = False
not False = True

{-# SEQUENCES (&&) #-}
(&&) :: Bool -> Bool -> Bool
True && b = b
False && _ = False

{-# SEQUENCES (||) #-}
(||) :: Bool -> Bool -> Bool
True || _ = True
False || b = b
