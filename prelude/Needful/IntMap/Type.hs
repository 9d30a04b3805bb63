-- | The instances of IntMap.
module Needful.IntMap.Type (IntMap (..), Key) where

import Data.Foldable (Foldable (..))
import GHC.IsList (Item)
import qualified GHC.IsList as Exts
import Needful.FromList
import Needful.IntMap.Trie hiding (toList)
import qualified Needful.IntMap.Trie as Trie
import Needful.NFData

-- The keys decide the shape.
instance Eq a => Eq (IntMap a) where
  Nil == Nil = True
  Tip j x == Tip k y = j == k && x == y
  Bin p l r == Bin q s t = p == q && l == s && r == t
  _ == _ = False

instance Ord a => Ord (IntMap a) where
  compare a b = compare (Trie.toList a) (Trie.toList b)

instance Show a => Show (IntMap a) where
  showsPrec precedence m = showsFromList precedence (Trie.toList m)

instance Read a => Read (IntMap a) where
  readsPrec precedence = readsFromList fromList precedence

instance Semigroup (IntMap a) where
  (<>) = union

instance Monoid (IntMap a) where
  mempty = Nil
  mconcat ms = foldl' union Nil ms

instance Functor IntMap where
  fmap f m = mapWithKey (\_ x -> f x) m

instance Foldable IntMap where
  foldMap f m = foldMapWithKey (\_ x -> f x) m
  foldr f z m = foldrWithKey (\_ x rest -> f x rest) z m
  foldl f z m = foldlWithKey (\before _ x -> f before x) z m
  foldr' f z m = foldrWithKey' (\_ x rest -> f x rest) z m
  foldl' f z m = foldlWithKey' (\before _ x -> f before x) z m
  length m = foldl' (\n _ -> n + 1) 0 m
  null Nil = True
  null _ = False
  sum m = foldl' (+) 0 m
  product m = foldl' (*) 1 m
  minimum !m = if null m then error "Data.Foldable.minimum (for Data.IntMap): empty map" else minimum (toList m)
  maximum !m = if null m then error "Data.Foldable.maximum (for Data.IntMap): empty map" else maximum (toList m)

instance Traversable IntMap where
  traverse f m = traverseWithKey (\_ x -> f x) m

instance NFData a => NFData (IntMap a) where
  rnf m = rnfElements m

instance Exts.IsList (IntMap a) where
  type Item (IntMap a) = (Key, a)
  fromList = fromList
  toList = Trie.toList
