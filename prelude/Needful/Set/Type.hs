-- | Set and its instances, which Data.Map needs without the rest of Data.Set.
module Needful.Set.Type (Set (..), fromList, toList, findMin, findMax) where

import qualified Data.Foldable as Foldable
import qualified GHC.IsList as List
import Needful.FromList
import qualified Needful.Map.Build as Map
import qualified Needful.Map.Combine as Map
import qualified Needful.Map.Fold as Map
import qualified Needful.Map.Query as Map
import Needful.Map.Tree
import Needful.NFData

{-# DISPLAY Set m = Set.fromList (keys m) #-}
newtype Set a = Set (Map a ())

type role Set nominal

fromList :: Ord a => [a] -> Set a
fromList xs = Set (Map.fromList [(x, ()) | x <- xs])

toList :: Set a -> [a]
toList (Set m) = Map.keys m

findMin :: Set a -> a
findMin (Set m) = case Map.lookupMin m of
  Just (x, _) -> x
  Nothing -> error "Set.findMin: empty set has no minimal element"

findMax :: Set a -> a
findMax (Set m) = case Map.lookupMax m of
  Just (x, _) -> x
  Nothing -> error "Set.findMax: empty set has no maximal element"

instance Eq a => Eq (Set a) where
  (==) (Set !m1) (Set !m2) = size m1 == size m2 && Map.keys m1 == Map.keys m2

instance Ord a => Ord (Set a) where
  compare s1 s2 = compare (toList s1) (toList s2)

instance Show a => Show (Set a) where
  showsPrec precedence s = showsFromList precedence (toList s)

instance (Ord a, Read a) => Read (Set a) where
  readsPrec precedence = readsFromList fromList precedence

instance Ord a => Semigroup (Set a) where
  Set m1 <> Set m2 = Set (Map.union m1 m2)

instance Ord a => Monoid (Set a) where
  mempty = Set Nil
  mconcat sets = foldl' (<>) mempty sets

instance Foldable Set where
  foldMap f (Set m) = Map.foldMapWithKey (\x _ -> f x) m
  foldr f z (Set m) = Map.foldrWithKey (\x _ rest -> f x rest) z m
  foldl f z (Set m) = Map.foldlWithKey (\before x _ -> f before x) z m
  foldr' f z (Set m) = Map.foldrWithKey' (\x _ rest -> f x rest) z m
  foldl' f z (Set m) = Map.foldlWithKey' (\before x _ -> f before x) z m
  toList = toList
  length (Set m) = size m
  null (Set m) = Map.null m
  sum s = foldl' (+) 0 s
  product s = foldl' (*) 1 s
  minimum s = findMin s
  maximum s = findMax s

instance NFData a => NFData (Set a) where
  rnf s = rnfElements s

instance Ord a => List.IsList (Set a) where
  type Item (Set a) = a
  fromList = fromList
  toList = toList
