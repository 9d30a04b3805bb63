-- | Vectors of any values, which are stored unevaluated, and their instances.
module Needful.Vector.Boxed (Vector (..), MVector (..)) where

import GHC.IsList (Item)
import qualified GHC.IsList as Exts
import Needful.Base
import Needful.NFData
import Needful.Slice
import qualified Needful.Vector.Access as G
import qualified Needful.Vector.Build as G
import Needful.Vector.Class hiding (MVector, Vector)
import qualified Needful.Vector.Class as G
import qualified Needful.Vector.Fold as G
import qualified Needful.Vector.Transform as G

{-# DISPLAY Vector cells = elements cells #-}
newtype Vector a = Vector (Row a)

{-# DISPLAY MVector cells = opaque (elements cells) #-}
newtype MVector s a = MVector (Row a)

type role MVector nominal representational

type instance Mutable Vector = MVector

-- | Lets an element out of an action unevaluated.
data Box a = Box a

array :: Store -> PrimArray a
array store = primCoerce store

uninitialised :: () -> a
uninitialised _ = error "Data.Vector.Mutable: uninitialised element. If you are trying to compact a vector, use the \
  \'Data.Vector.force' function to remove uninitialised elements from the underlying array."

instance G.MVector MVector a where
  row (MVector r) = r
  fromRow = MVector
  allocate !n =
    primArrayNew n (suspended (uninitialised ())) >>= \store -> return $! MVector (Slice (primCoerce store) 0 n)
  readAt (MVector (Slice store offset _)) i = primArrayRead (array store) (offset + i)
  writeAt (MVector (Slice store offset _)) i x = primArrayWrite (array store) (offset + i) x
  overwrite (MVector (Slice target i _)) (MVector (Slice source j n)) =
    primArrayMove (array source) j n (array target) i
  forget (MVector (Slice store offset _)) i = primArrayWrite (array store) (offset + i) (suspended (uninitialised ()))
  sharesCells (MVector a@(Slice one _ _)) (MVector b@(Slice other _ _)) =
    primArraySame (array one) (array other) && rowsMeet a b

instance G.Vector Vector a where
  thawed (Vector r) = MVector r
  frozen (MVector r) = Vector r
  at (Vector (Slice store offset _)) i = primArrayIndex (array store) (offset + i)
  withElement (Vector (Slice store offset _)) i use =
    case primPerform (primArrayRead (array store) (offset + i) `primBind` \x -> primReturn (Box x)) of Box x -> use x

instance Eq a => Eq (Vector a) where
  a == b = G.eq a b

instance Ord a => Ord (Vector a) where
  compare a b = G.cmp a b

instance Show a => Show (Vector a) where
  showsPrec _ v = shows (listed v)

instance Read a => Read (Vector a) where
  readsPrec precedence text = [(G.fromList xs, rest) | (xs, rest) <- readsPrec precedence text]

instance Semigroup (Vector a) where
  a <> b = a G.++ b

instance Monoid (Vector a) where
  mempty = G.empty
  mconcat vs = G.concat vs

instance NFData a => NFData (Vector a) where
  rnf v = rnfElements v

instance Functor Vector where
  fmap f v = G.map f v

instance Applicative Vector where
  pure x = G.singleton x
  fs <*> xs = fs >>= \f -> fmap f xs

instance Monad Vector where
  v >>= f = G.concatMap f v

instance MonadFail Vector where
  fail _ = G.empty

instance Alternative Vector where
  empty = G.empty
  a <|> b = a G.++ b

instance MonadPlus Vector

instance Foldable Vector where
  foldr f z v = G.foldr f z v
  foldl f z v = G.foldl f z v
  foldr' f z v = G.foldr' f z v
  foldl' f z v = G.foldl' f z v
  foldr1 f v = G.foldr1 f v
  foldl1 f v = G.foldl1 f v
  toList v = listed v
  length v = size v
  null v = G.null v
  elem x v = G.elem x v
  maximum v = G.maximum v
  minimum v = G.minimum v
  sum v = G.sum v
  product v = G.product v

instance Traversable Vector where
  traverse f !v = fmap (G.fromListN (size v)) (traverse f (listed v))

instance Exts.IsList (Vector a) where
  type Item (Vector a) = a
  fromList = G.fromList
  toList = listed
