-- | The four mutable arrays. Each wraps an immutable array that nothing else can see.
module Needful.Array.Cells (STArray, STUArray, IOArray, IOUArray, runSTArray, runSTUArray) where

import Needful.Array.Boxed
import Needful.Array.Immutable
import Needful.Array.Mutable
import Needful.Array.Unboxed
import Needful.Base

newtype STArray s i e = STArray (Array i e)

type role STArray nominal nominal representational

newtype STUArray s i e = STUArray (UArray i e)

type role STUArray nominal nominal nominal

newtype IOArray i e = IOArray (Array i e)

newtype IOUArray i e = IOUArray (UArray i e)

runSTArray :: (forall s. ST s (STArray s i e)) -> Array i e
runSTArray make = case primPerform make of STArray a -> a

runSTUArray :: (forall s. ST s (STUArray s i e)) -> UArray i e
runSTUArray make = case primPerform make of STUArray a -> a

unfilled :: Ix i => (i, i) -> m (Array i e)
unfilled limits = withSize (undefinedArray "MArray") limits

instance MArray (STArray s) e (ST s) where
  getBounds (STArray a) = return $! bounds a
  getNumElements (STArray a) = return $! numElements a
  newArray limits x = fmap STArray (withSize allocateWith limits x)
  newArray_ limits = fmap STArray (unfilled limits)
  readArray (STArray !a) i = let !offset = index (bounds a) i in readCell a offset
  writeArray (STArray !a) i x = let !offset = index (bounds a) i in writeCell a offset x
  unsafeRead (STArray a) offset = readCell a offset
  unsafeWrite (STArray a) offset x = writeCell a offset x

instance Eq (STArray s i e) where
  STArray (Array _ _ _ a) == STArray (Array _ _ _ b) = primArraySame a b

instance Unboxed e => MArray (STUArray s) e (ST s) where
  getBounds (STUArray a) = return $! bounds a
  getNumElements (STUArray a) = return $! numElements a
  newArray limits x = fmap STUArray (withSize allocateWith limits x)
  newArray_ limits = fmap STUArray (withSize allocate limits)
  readArray (STUArray !a) i = let !offset = index (bounds a) i in readCell a offset
  writeArray (STUArray !a) i x = let !offset = index (bounds a) i in writeCell a offset x
  unsafeRead (STUArray a) offset = readCell a offset
  unsafeWrite (STUArray a) offset x = writeCell a offset x

instance Eq (STUArray s i e) where
  STUArray (UArray _ _ _ a) == STUArray (UArray _ _ _ b) = primBytesSame a b

instance MArray IOArray e IO where
  getBounds (IOArray a) = return $! bounds a
  getNumElements (IOArray a) = return $! numElements a
  newArray limits x = fmap IOArray (withSize allocateWith limits x)
  newArray_ limits = fmap IOArray (unfilled limits)
  readArray (IOArray !a) i = let !offset = index (bounds a) i in readCell a offset
  writeArray (IOArray !a) i x = let !offset = index (bounds a) i in writeCell a offset x
  unsafeRead (IOArray a) offset = readCell a offset
  unsafeWrite (IOArray a) offset x = writeCell a offset x

instance Eq (IOArray i e) where
  IOArray (Array _ _ _ a) == IOArray (Array _ _ _ b) = primArraySame a b

instance Unboxed e => MArray IOUArray e IO where
  getBounds (IOUArray a) = return $! bounds a
  getNumElements (IOUArray a) = return $! numElements a
  newArray limits x = fmap IOUArray (withSize allocateWith limits x)
  newArray_ limits = fmap IOUArray (withSize allocate limits)
  readArray (IOUArray !a) i = let !offset = index (bounds a) i in readCell a offset
  writeArray (IOUArray !a) i x = let !offset = index (bounds a) i in writeCell a offset x
  unsafeRead (IOUArray a) offset = readCell a offset
  unsafeWrite (IOUArray a) offset x = writeCell a offset x

instance Eq (IOUArray i e) where
  IOUArray (UArray _ _ _ a) == IOUArray (UArray _ _ _ b) = primBytesSame a b
