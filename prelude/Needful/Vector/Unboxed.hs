-- | Vectors whose elements are evaluated and packed, and their instances.
module Needful.Vector.Unboxed (Vector (..), MVector (..)) where

import GHC.IsList (Item)
import qualified GHC.IsList as Exts
import Needful.NFData
import qualified Needful.Vector.Access as G
import qualified Needful.Vector.Build as G
import Needful.Vector.Class hiding (MVector, Vector)
import qualified Needful.Vector.Class as G
import Needful.Vector.Unbox

{-# DISPLAY Vector cells = elements cells #-}
newtype Vector a = Vector (Row a)

type role Vector nominal

{-# DISPLAY MVector cells = opaque (elements cells) #-}
newtype MVector s a = MVector (Row a)

type role MVector nominal nominal

type instance Mutable Vector = MVector

instance Unbox a => G.MVector MVector a where
  row (MVector r) = r
  fromRow = MVector
  allocate n = newRow n >>= \r -> return (MVector r)
  readAt (MVector r) i = readRow r i
  writeAt (MVector r) i x = writeRow r i x
  overwrite (MVector target) (MVector source) = moveRow target source
  forget _ _ = return ()
  sharesCells (MVector a) (MVector b) = rowsOverlap a b

instance Unbox a => G.Vector Vector a where
  thawed (Vector r) = MVector r
  frozen (MVector r) = Vector r
  at (Vector r) i = indexRow r i
  withElement (Vector r) i use = let !x = indexRow r i in use x

instance (Unbox a, Eq a) => Eq (Vector a) where
  a == b = G.eq a b

instance (Unbox a, Ord a) => Ord (Vector a) where
  compare a b = G.cmp a b

instance (Unbox a, Show a) => Show (Vector a) where
  showsPrec _ v = shows (listed v)

instance (Unbox a, Read a) => Read (Vector a) where
  readsPrec precedence text = [(G.fromList xs, rest) | (xs, rest) <- readsPrec precedence text]

instance Unbox a => Semigroup (Vector a) where
  a <> b = a G.++ b

instance Unbox a => Monoid (Vector a) where
  mempty = G.empty
  mconcat vs = G.concat vs

instance NFData (Vector a) where
  rnf !_ = ()

instance NFData (MVector s a) where
  rnf !_ = ()

instance Unbox a => Exts.IsList (Vector a) where
  type Item (Vector a) = a
  fromList = G.fromList
  toList = listed
