-- | IntSet and its instances, which Data.IntMap needs without the rest of Data.IntSet.
module Needful.IntSet.Type (IntSet (..), Key) where

import Needful.NFData
import Needful.Set.Type (Set)

type Key = Int

{-# DISPLAY IntSet s = IntSet.fromList (keys s) #-}
newtype IntSet = IntSet (Set Key)
  deriving (Eq, Ord, Semigroup, Monoid)

instance Show IntSet where
  showsPrec precedence (IntSet s) = showsPrec precedence s

instance Read IntSet where
  readsPrec precedence text = [(IntSet s, rest) | (s, rest) <- readsPrec precedence text]

instance NFData IntSet where
  rnf (IntSet !_) = ()
