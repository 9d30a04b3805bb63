-- | IntMap and its instances. It is Data.Map at one key type, under a type of its own.
module Needful.IntMap.Type (IntMap (..), Key, asMap, both) where

import Data.Foldable (Foldable (..))
import Data.Map.Lazy (Map)
import Needful.IntSet.Type (Key)
import Needful.NFData

{-# DISPLAY IntMap m = IntMap.fromList (elements m) #-}
newtype IntMap a = IntMap (Map Key a)
  deriving (Eq, Ord, Semigroup, Monoid)

asMap :: IntMap a -> Map Key a
asMap (IntMap m) = m

both :: (Map Key a, Map Key b) -> (IntMap a, IntMap b)
both (m1, m2) = (IntMap m1, IntMap m2)

instance Show a => Show (IntMap a) where
  showsPrec precedence (IntMap m) = showsPrec precedence m

instance Read a => Read (IntMap a) where
  readsPrec precedence text = [(IntMap m, rest) | (m, rest) <- readsPrec precedence text]

instance Functor IntMap where
  fmap f (IntMap m) = IntMap (fmap f m)

instance Foldable IntMap where
  foldMap f (IntMap m) = foldMap f m
  foldr f z (IntMap m) = foldr f z m
  foldl f z (IntMap m) = foldl f z m
  foldr' f z (IntMap m) = foldr' f z m
  foldl' f z (IntMap m) = foldl' f z m
  toList (IntMap m) = toList m
  length (IntMap m) = length m
  null (IntMap m) = null m
  sum (IntMap m) = sum m
  product (IntMap m) = product m
  minimum (IntMap !m) = if null m then error "Data.Foldable.minimum (for Data.IntMap): empty map" else minimum m
  maximum (IntMap !m) = if null m then error "Data.Foldable.maximum (for Data.IntMap): empty map" else maximum m

instance Traversable IntMap where
  traverse f (IntMap m) = fmap IntMap (traverse f m)

instance NFData a => NFData (IntMap a) where
  rnf m = rnfElements m
