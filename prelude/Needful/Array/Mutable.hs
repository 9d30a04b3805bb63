-- | The class of mutable arrays and every function on them.
module Needful.Array.Mutable where

import Needful.Array.Immutable
import Needful.Base

class Monad m => MArray a e m where
  getBounds :: Ix i => a i e -> m (i, i)
  getNumElements :: a i e -> m Int
  newArray :: Ix i => (i, i) -> e -> m (a i e)
  newArray_ :: Ix i => (i, i) -> m (a i e)
  readArray :: Ix i => a i e -> i -> m e
  writeArray :: Ix i => a i e -> i -> e -> m ()
  unsafeRead :: a i e -> Int -> m e
  unsafeWrite :: a i e -> Int -> e -> m ()

newListArray :: (MArray a e m, Ix i) => (i, i) -> [e] -> m (a i e)
newListArray limits xs = do
  a <- newArray_ limits
  n <- getNumElements a
  writeFrom (unsafeWrite a) 0 n xs
  return a

newGenArray :: (MArray a e m, Ix i) => (i, i) -> (i -> m e) -> m (a i e)
newGenArray !limits f = do
  a <- newArray_ limits
  mapM_ (\i -> f i >>= writeArray a i) (range limits)
  return a

{-# STRICT_TWIN modifyArray modifyArray' #-}
modifyArray :: (MArray a e m, Ix i) => a i e -> i -> (e -> e) -> m ()
modifyArray a i f = readArray a i >>= \x -> writeArray a i (f x)

modifyArray' :: (MArray a e m, Ix i) => a i e -> i -> (e -> e) -> m ()
modifyArray' a i f = readArray a i >>= \x -> writeArray a i $! f x

getElems :: (MArray a e m, Ix i) => a i e -> m [e]
getElems a = getNumElements a >>= \n -> readBefore a n []

-- | Reads from the end, so that the list needs no stack.
readBefore :: MArray a e m => a i e -> Int -> [e] -> m [e]
readBefore a !end xs
  | end == 0 = return xs
  | otherwise = unsafeRead a (end - 1) >>= \x -> readBefore a (end - 1) (x : xs)

getAssocs :: (MArray a e m, Ix i) => a i e -> m [(i, e)]
getAssocs a = getBounds a >>= \limits -> fmap (zip (range limits)) (getElems a)

mapArray :: (MArray a x m, MArray a e m, Ix i) => (x -> e) -> a i x -> m (a i e)
mapArray f a = getBounds a >>= \limits -> newGenArray limits (\i -> fmap f (readArray a i))

mapIndices :: (MArray a e m, Ix i, Ix j) => (i, i) -> (i -> j) -> a j e -> m (a i e)
mapIndices limits f a = newGenArray limits (\i -> readArray a (f i))

freeze :: (Ix i, MArray a e m, IArray b e) => a i e -> m (b i e)
freeze a = do
  frozen <- getBounds a >>= withSize allocate
  forOffsets 0 (numElements frozen) (\offset -> unsafeRead a offset >>= writeCell frozen offset)
  return frozen

thaw :: (Ix i, IArray a e, MArray b e m) => a i e -> m (b i e)
thaw !a = do
  thawed <- newArray_ (bounds a)
  forOffsets 0 (numElements a) (\offset -> readCell a offset >>= unsafeWrite thawed offset)
  return thawed
