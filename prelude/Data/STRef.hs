-- | Variables in the ST monad.
module Data.STRef (STRef, newSTRef, readSTRef, writeSTRef, modifySTRef, modifySTRef') where

import Needful.Base

newtype STRef s a = STRef (PrimRef a)

type role STRef nominal representational

instance Eq (STRef s a) where
  STRef a == STRef b = primRefSame a b

newSTRef :: a -> ST s (STRef s a)
newSTRef x = fmap STRef (primRefNew x)

readSTRef :: STRef s a -> ST s a
readSTRef (STRef ref) = primRefRead ref

writeSTRef :: STRef s a -> a -> ST s ()
writeSTRef (STRef ref) x = primRefWrite ref x

{-# LAZY_RESULT modifySTRef modifySTRef' #-}
modifySTRef, modifySTRef' :: STRef s a -> (a -> a) -> ST s ()
modifySTRef ref f = readSTRef ref >>= \x -> writeSTRef ref (f x)
modifySTRef' ref f = readSTRef ref >>= \x -> let !y = f x in writeSTRef ref y
