-- | The class of Data.Hashable alone, so that a type can give its instance without loading all the others.
-- Hashes are those of hashable 1.3.5, so that a HashMap lists its keys in the same order.
module Needful.Hashable (Hashable (..), defaultHashWithSalt, defaultSalt, mixed) where

import Needful.Base
import Needful.Generic

infixl 0 `hashWithSalt`

class Eq a => Hashable a where
  hashWithSalt :: Int -> a -> Int
  default hashWithSalt :: (Generic a, Parts (Rep a)) => Int -> a -> Int
  hashWithSalt salt x =
    let !parts = from x in hashParts (if choices parts > 1 then mixed salt (choice parts) else salt) parts
  hash :: a -> Int
  hash x = hashWithSalt defaultSalt x

-- | The offset basis of FNV-1.
defaultSalt :: Int
defaultSalt = -3750763034362895579

-- | A step of FNV-1.
mixed :: Int -> Int -> Int
mixed salt n = primIntXor (salt * 1099511628211) n

defaultHashWithSalt :: Hashable a => Int -> a -> Int
defaultHashWithSalt salt x = mixed salt (hash x)

-- | A generic hash takes in the constructor's number, if the type has several, and then the fields.
class Parts f where
  hashParts :: Int -> f p -> Int
  -- | The first does not evaluate its argument.
  choices, choice :: f p -> Int
  choices _ = 1
  choice _ = 0

instance Parts V1 where
  hashParts salt _ = salt

instance Parts U1 where
  hashParts salt U1 = mixed salt 0

instance Hashable a => Parts (K1 i a) where
  hashParts salt (K1 x) = hashWithSalt salt x

instance Parts f => Parts (M1 i c f) where
  hashParts salt (M1 x) = hashParts salt x
  choices x = choices (suspended (unM1 x))
  choice (M1 x) = choice x

instance (Parts f, Parts g) => Parts (f :*: g) where
  hashParts salt (x :*: y) = hashParts (hashParts salt x) y

instance (Parts f, Parts g) => Parts (f :+: g) where
  hashParts salt (L1 x) = hashParts salt x
  hashParts salt (R1 y) = hashParts salt y
  choices _ = choices (suspended (undefined :: f ())) + choices (suspended (undefined :: g ()))
  choice (L1 x) = choice x
  choice (R1 y) = choices (suspended (undefined :: f ())) + choice y
