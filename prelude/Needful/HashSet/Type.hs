-- | HashSet and its instances, which HashMap needs without the rest of Data.HashSet.
module Needful.HashSet.Type (HashSet (..), fromList, keysSet) where

import GHC.IsList (Item)
import qualified GHC.IsList as Exts
import Needful.FromList
import qualified Needful.HashMap.Common as Map
import Needful.HashMap.Trie
import Needful.Hashable
import Needful.NFData

{-# DISPLAY HashSet m = HashSet.fromList (keys m) #-}
newtype HashSet a = HashSet (HashMap a ())
  deriving (Eq, Ord, Semigroup, Monoid, Hashable, NFData)

type role HashSet nominal

fromList :: Hashable a => [a] -> HashSet a
fromList xs = HashSet (Map.fromEntries [(x, ()) | x <- xs])

keysSet :: HashMap k v -> HashSet k
keysSet m = HashSet (rebuilt (\_ _ -> Just ()) m)

instance Show a => Show (HashSet a) where
  showsPrec precedence (HashSet m) = showsFromList precedence (Map.keys m)

instance (Hashable a, Read a) => Read (HashSet a) where
  readsPrec precedence = readsFromList fromList precedence

instance Foldable HashSet where
  foldr f z (HashSet m) = foldrWithKey (\x _ rest -> f x rest) z m
  foldl' f z (HashSet m) = foldlWithKey' (\total x _ -> f total x) z m
  null (HashSet m) = Map.null m
  length (HashSet m) = Map.size m

instance Hashable a => Exts.IsList (HashSet a) where
  type Item (HashSet a) = a
  fromList = fromList
  toList = foldr (:) []
