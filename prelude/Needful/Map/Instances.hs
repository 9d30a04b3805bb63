-- | The instances of Map.
{-# LAZY_VALUES Data.Map.Strict #-}
module Needful.Map.Instances () where

import Data.Foldable (Foldable (..))
import qualified GHC.IsList as List
import Needful.FromList
import qualified Needful.Map.Build as Map
import qualified Needful.Map.Combine as Map
import qualified Needful.Map.Fold as Map
import qualified Needful.Map.Query as Map
import Needful.Map.Tree
import Needful.NFData

instance (Eq k, Eq a) => Eq (Map k a) where
  (==) !m1 !m2 = size m1 == size m2 && Map.toList m1 == Map.toList m2

instance (Ord k, Ord a) => Ord (Map k a) where
  compare m1 m2 = compare (Map.toList m1) (Map.toList m2)

instance (Show k, Show a) => Show (Map k a) where
  showsPrec precedence m = showsFromList precedence (Map.toList m)

instance (Ord k, Read k, Read a) => Read (Map k a) where
  readsPrec precedence = readsFromList Map.fromList precedence

instance Ord k => Semigroup (Map k a) where
  m1 <> m2 = Map.union m1 m2

instance Ord k => Monoid (Map k a) where
  mempty = Nil
  mconcat ms = Map.unions ms

instance Functor (Map k) where
  fmap = Map.map

instance Foldable (Map k) where
  foldMap f m = Map.foldMapWithKey (\_ x -> f x) m
  foldr = Map.foldr
  foldl = Map.foldl
  foldr' = Map.foldr'
  foldl' = Map.foldl'
  toList = Map.elems
  length = size
  null = Map.null
  sum m = Map.foldl' (+) 0 m
  product m = Map.foldl' (*) 1 m
  minimum Nil = error "Data.Foldable.minimum (for Data.Map): empty map"
  minimum !m = minimum (Map.elems m)
  maximum Nil = error "Data.Foldable.maximum (for Data.Map): empty map"
  maximum !m = maximum (Map.elems m)

instance Traversable (Map k) where
  traverse f m = Map.traverseWithKey (\_ x -> f x) m

instance (NFData k, NFData a) => NFData (Map k a) where
  rnf m = Map.foldlWithKey' (\_ k x -> rnf k `seq` rnf x) () m

instance Ord k => List.IsList (Map k a) where
  type Item (Map k a) = (k, a)
  fromList = Map.fromList
  toList = Map.toList
