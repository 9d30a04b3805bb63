-- | IntSet and its instances, which Data.IntMap needs without the rest of Data.IntSet.
module Needful.IntSet.Type (IntSet (..), Key, fromList, toList) where

import GHC.IsList (Item)
import qualified GHC.IsList as Exts
import Needful.FromList
import qualified Needful.IntMap.Trie as Trie
import Needful.IntMap.Type
import Needful.NFData

{-# DISPLAY IntSet m = IntSet.fromList (keys m) #-}
newtype IntSet = IntSet (IntMap ())
  deriving (Eq, Ord, Semigroup, Monoid)

fromList :: [Key] -> IntSet
fromList xs = IntSet (Trie.fromList [(x, ()) | x <- xs])

toList :: IntSet -> [Key]
toList (IntSet m) = Trie.foldrWithKey (\x _ rest -> x : rest) [] m

instance Show IntSet where
  showsPrec precedence s = showsFromList precedence (toList s)

instance Read IntSet where
  readsPrec precedence = readsFromList fromList precedence

instance NFData IntSet where
  rnf (IntSet !_) = ()

instance Exts.IsList IntSet where
  type Item IntSet = Key
  fromList = fromList
  toList = toList
