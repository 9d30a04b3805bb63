-- | Mutable arrays of any values, indexed from 0.
module Data.Vector.Mutable
  ( MVector, IOVector, STVector, PrimMonad, PrimState, RealWorld, length, null, slice, unsafeSlice, take, drop
  , unsafeTake, unsafeDrop, splitAt, init, tail, unsafeInit, unsafeTail, overlaps, new, unsafeNew, replicate, replicateM
  , generate, generateM, clone, grow, unsafeGrow, clear, read, unsafeRead, readMaybe, write, unsafeWrite, modify
  , unsafeModify, modifyM, unsafeModifyM, swap, unsafeSwap, exchange, unsafeExchange, set, copy, move, unsafeCopy
  , unsafeMove, nextPermutation, mapM_, imapM_, forM_, iforM_, ifoldM, ifoldM', ifoldrM, ifoldrM', foldM, foldM', foldrM
  , foldrM', ifoldl, ifoldl', ifoldr, ifoldr', foldl, foldl', foldr, foldr'
  ) where

import Needful.Base (RealWorld)
import Needful.PrimMonad
import Needful.Vector.Boxed
import qualified Needful.Vector.Mutable as G

type IOVector = MVector RealWorld

type STVector s = MVector s

length :: MVector s a -> Int
length = G.length

null :: MVector s a -> Bool
null = G.null

slice, unsafeSlice :: Int -> Int -> MVector s a -> MVector s a
slice = G.slice
unsafeSlice = G.unsafeSlice

take, drop, unsafeTake, unsafeDrop :: Int -> MVector s a -> MVector s a
take = G.take
drop = G.drop
unsafeTake = G.unsafeTake
unsafeDrop = G.unsafeDrop

splitAt :: Int -> MVector s a -> (MVector s a, MVector s a)
splitAt = G.splitAt

init, tail, unsafeInit, unsafeTail :: MVector s a -> MVector s a
init = G.init
tail = G.tail
unsafeInit = G.unsafeInit
unsafeTail = G.unsafeTail

overlaps :: MVector s a -> MVector s a -> Bool
overlaps = G.overlaps

new, unsafeNew :: PrimMonad m => Int -> m (MVector (PrimState m) a)
new = G.new
unsafeNew = G.unsafeNew

replicate :: PrimMonad m => Int -> a -> m (MVector (PrimState m) a)
replicate = G.replicate

replicateM :: PrimMonad m => Int -> m a -> m (MVector (PrimState m) a)
replicateM = G.replicateM

generate :: PrimMonad m => Int -> (Int -> a) -> m (MVector (PrimState m) a)
generate = G.generate

generateM :: PrimMonad m => Int -> (Int -> m a) -> m (MVector (PrimState m) a)
generateM = G.generateM

clone :: PrimMonad m => MVector (PrimState m) a -> m (MVector (PrimState m) a)
clone = G.clone

grow, unsafeGrow :: PrimMonad m => MVector (PrimState m) a -> Int -> m (MVector (PrimState m) a)
grow = G.grow
unsafeGrow = G.unsafeGrow

clear :: PrimMonad m => MVector (PrimState m) a -> m ()
clear = G.clear

read, unsafeRead :: PrimMonad m => MVector (PrimState m) a -> Int -> m a
read = G.read
unsafeRead = G.unsafeRead

readMaybe :: PrimMonad m => MVector (PrimState m) a -> Int -> m (Maybe a)
readMaybe = G.readMaybe

write, unsafeWrite :: PrimMonad m => MVector (PrimState m) a -> Int -> a -> m ()
write = G.write
unsafeWrite = G.unsafeWrite

modify, unsafeModify :: PrimMonad m => MVector (PrimState m) a -> (a -> a) -> Int -> m ()
modify = G.modify
unsafeModify = G.unsafeModify

modifyM, unsafeModifyM :: PrimMonad m => MVector (PrimState m) a -> (a -> m a) -> Int -> m ()
modifyM = G.modifyM
unsafeModifyM = G.unsafeModifyM

swap, unsafeSwap :: PrimMonad m => MVector (PrimState m) a -> Int -> Int -> m ()
swap = G.swap
unsafeSwap = G.unsafeSwap

exchange, unsafeExchange :: PrimMonad m => MVector (PrimState m) a -> Int -> a -> m a
exchange = G.exchange
unsafeExchange = G.unsafeExchange

set :: PrimMonad m => MVector (PrimState m) a -> a -> m ()
set = G.set

copy, move, unsafeCopy, unsafeMove :: PrimMonad m => MVector (PrimState m) a -> MVector (PrimState m) a -> m ()
copy = G.copy
move = G.move
unsafeCopy = G.unsafeCopy
unsafeMove = G.unsafeMove

nextPermutation :: (PrimMonad m, Ord a) => MVector (PrimState m) a -> m Bool
nextPermutation = G.nextPermutation

mapM_ :: PrimMonad m => (a -> m b) -> MVector (PrimState m) a -> m ()
mapM_ = G.mapM_

imapM_ :: PrimMonad m => (Int -> a -> m b) -> MVector (PrimState m) a -> m ()
imapM_ = G.imapM_

forM_ :: PrimMonad m => MVector (PrimState m) a -> (a -> m b) -> m ()
forM_ = G.forM_

iforM_ :: PrimMonad m => MVector (PrimState m) a -> (Int -> a -> m b) -> m ()
iforM_ = G.iforM_

ifoldM, ifoldM' :: PrimMonad m => (b -> Int -> a -> m b) -> b -> MVector (PrimState m) a -> m b
ifoldM = G.ifoldM
ifoldM' = G.ifoldM'

ifoldrM, ifoldrM' :: PrimMonad m => (Int -> a -> b -> m b) -> b -> MVector (PrimState m) a -> m b
ifoldrM = G.ifoldrM
ifoldrM' = G.ifoldrM'

foldM, foldM' :: PrimMonad m => (b -> a -> m b) -> b -> MVector (PrimState m) a -> m b
foldM = G.foldM
foldM' = G.foldM'

foldrM, foldrM' :: PrimMonad m => (a -> b -> m b) -> b -> MVector (PrimState m) a -> m b
foldrM = G.foldrM
foldrM' = G.foldrM'

ifoldl, ifoldl' :: PrimMonad m => (b -> Int -> a -> b) -> b -> MVector (PrimState m) a -> m b
ifoldl = G.ifoldl
ifoldl' = G.ifoldl'

ifoldr, ifoldr' :: PrimMonad m => (Int -> a -> b -> b) -> b -> MVector (PrimState m) a -> m b
ifoldr = G.ifoldr
ifoldr' = G.ifoldr'

foldl, foldl' :: PrimMonad m => (b -> a -> b) -> b -> MVector (PrimState m) a -> m b
foldl = G.foldl
foldl' = G.foldl'

foldr, foldr' :: PrimMonad m => (a -> b -> b) -> b -> MVector (PrimState m) a -> m b
foldr = G.foldr
foldr' = G.foldr'
