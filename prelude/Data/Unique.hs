-- | Values that differ from all others of a run.
module Data.Unique (Unique, newUnique, hashUnique) where

import Needful.Base

newtype Unique = Unique Int
  deriving (Eq, Ord)

newUnique :: IO Unique
newUnique = fmap Unique (primProcessUnique ())

hashUnique :: Unique -> Int
hashUnique (Unique n) = n
