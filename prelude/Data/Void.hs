-- | The type with no values.
module Data.Void (Void, absurd, vacuous) where

import Needful.Base (Exception, Ix (..), Semigroup (..))

data Void

absurd :: Void -> a
absurd v = case v of {}

vacuous :: Functor f => f Void -> f a
vacuous m = fmap absurd m

instance Eq Void where
  _ == _ = True

instance Ord Void where
  compare _ _ = EQ

instance Show Void where
  showsPrec _ v = absurd v

instance Read Void where
  readsPrec _ _ = []

instance Ix Void where
  range _ = []
  index _ v = absurd v
  inRange _ v = absurd v
  rangeSize _ = 0

instance Semigroup Void where
  v <> _ = v

instance Exception Void
