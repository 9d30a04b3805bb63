-- | Arrays of unevaluated elements.
module Needful.Array.Boxed (Array (..), undefinedArray) where

import Needful.Array.Immutable
import Needful.Base
import Needful.NFData

-- | The bounds, the number of elements and the elements.
{-# DISPLAY Array low high _ cells = listArray (low, high) (elements cells) #-}
data Array i e = Array !i !i !Int !(PrimArray e)

type role Array nominal representational

instance IArray Array e where
  bounds (Array low high _ _) = (low, high)
  numElements (Array _ _ n _) = n
  unsafeAt (Array _ _ _ cells) offset = primArrayIndex cells offset
  allocate low high n = undefinedArray "(Array.!)" low high n
  allocateWith low high n x = primArrayNew n x `primBind` \cells -> primReturn $! Array low high n cells
  duplicate (Array low high n cells) = primArrayCopy cells `primBind` \copy -> primReturn $! Array low high n copy
  readCell (Array _ _ _ cells) offset = primArrayRead cells offset
  writeCell (Array _ _ _ cells) offset x = primArrayWrite cells offset x

-- | Using an element is an error that starts with the given name.
undefinedArray :: String -> i -> i -> Int -> m (Array i e)
undefinedArray name low high n =
  primArrayNew n (suspended (errorWithoutStackTrace (name ++ ": undefined array element"))) `primBind` \cells ->
    primReturn $! Array low high n cells

instance (Ix i, Eq e) => Eq (Array i e) where
  a == b = equalArrays a b

instance (Ix i, Ord e) => Ord (Array i e) where
  compare a b = compare (assocs a) (assocs b)

instance (Ix i, Show i, Show e) => Show (Array i e) where
  showsPrec precedence a = showsArray precedence a

instance (Ix i, Read i, Read e) => Read (Array i e) where
  readsPrec precedence = readsArray precedence

instance Functor (Array i) where
  fmap f a = amap f a

instance Foldable (Array i) where
  foldr f z a = foldrArray f z a
  foldl f z a = foldlArray f z a
  foldr' f z a = foldrArray' f z a
  foldl' f z a = foldlArray' f z a
  foldr1 f !a = if null a then errorWithoutStackTrace "foldr1: empty Array" else foldr1 f (elems a)
  foldl1 f !a = if null a then errorWithoutStackTrace "foldl1: empty Array" else foldl1 f (elems a)
  toList a = elems a
  length a = numElements a
  null a = numElements a == 0

instance Ix i => Traversable (Array i) where
  traverse f !a = fmap (withElements a) (traverse f (elems a))

instance (NFData i, NFData e) => NFData (Array i e) where
  rnf !a@(Array low high _ _) = rnf low `seq` rnf high `seq` rnfElements a
