-- | Mutable arrays whose elements are evaluated and packed.
module Data.Vector.Unboxed.Mutable
  ( MVector, IOVector, STVector, PrimMonad, PrimState, RealWorld, Unbox, length, null, slice, unsafeSlice, take, drop
  , unsafeTake, unsafeDrop, splitAt, init, tail, unsafeInit, unsafeTail, overlaps, new, unsafeNew, replicate, replicateM
  , generate, generateM, clone, grow, unsafeGrow, clear, read, unsafeRead, readMaybe, write, unsafeWrite, modify
  , unsafeModify, modifyM, unsafeModifyM, swap, unsafeSwap, exchange, unsafeExchange, set, copy, move, unsafeCopy
  , unsafeMove, nextPermutation, mapM_, imapM_, forM_, iforM_, ifoldM, ifoldM', ifoldrM, ifoldrM', foldM, foldM', foldrM
  , foldrM', ifoldl, ifoldl', ifoldr, ifoldr', foldl, foldl', foldr, foldr', zip, unzip, zip3, unzip3, zip4, unzip4
  , zip5, unzip5, zip6, unzip6
  ) where

import Needful.Base (RealWorld)
import Needful.PrimMonad
import Needful.Vector.Columns
import qualified Needful.Vector.Mutable as G
import Needful.Vector.Unbox (Unbox)
import Needful.Vector.Unboxed

type IOVector = MVector RealWorld

type STVector s = MVector s

length :: Unbox a => MVector s a -> Int
length = G.length

null :: Unbox a => MVector s a -> Bool
null = G.null

slice, unsafeSlice :: Unbox a => Int -> Int -> MVector s a -> MVector s a
slice = G.slice
unsafeSlice = G.unsafeSlice

take, drop, unsafeTake, unsafeDrop :: Unbox a => Int -> MVector s a -> MVector s a
take = G.take
drop = G.drop
unsafeTake = G.unsafeTake
unsafeDrop = G.unsafeDrop

splitAt :: Unbox a => Int -> MVector s a -> (MVector s a, MVector s a)
splitAt = G.splitAt

init, tail, unsafeInit, unsafeTail :: Unbox a => MVector s a -> MVector s a
init = G.init
tail = G.tail
unsafeInit = G.unsafeInit
unsafeTail = G.unsafeTail

overlaps :: Unbox a => MVector s a -> MVector s a -> Bool
overlaps = G.overlaps

new, unsafeNew :: (PrimMonad m, Unbox a) => Int -> m (MVector (PrimState m) a)
new = G.new
unsafeNew = G.unsafeNew

replicate :: (PrimMonad m, Unbox a) => Int -> a -> m (MVector (PrimState m) a)
replicate = G.replicate

replicateM :: (PrimMonad m, Unbox a) => Int -> m a -> m (MVector (PrimState m) a)
replicateM = G.replicateM

generate :: (PrimMonad m, Unbox a) => Int -> (Int -> a) -> m (MVector (PrimState m) a)
generate = G.generate

generateM :: (PrimMonad m, Unbox a) => Int -> (Int -> m a) -> m (MVector (PrimState m) a)
generateM = G.generateM

clone :: (PrimMonad m, Unbox a) => MVector (PrimState m) a -> m (MVector (PrimState m) a)
clone = G.clone

grow, unsafeGrow :: (PrimMonad m, Unbox a) => MVector (PrimState m) a -> Int -> m (MVector (PrimState m) a)
grow = G.grow
unsafeGrow = G.unsafeGrow

clear :: (PrimMonad m, Unbox a) => MVector (PrimState m) a -> m ()
clear = G.clear

read, unsafeRead :: (PrimMonad m, Unbox a) => MVector (PrimState m) a -> Int -> m a
read = G.read
unsafeRead = G.unsafeRead

readMaybe :: (PrimMonad m, Unbox a) => MVector (PrimState m) a -> Int -> m (Maybe a)
readMaybe = G.readMaybe

write, unsafeWrite :: (PrimMonad m, Unbox a) => MVector (PrimState m) a -> Int -> a -> m ()
write = G.write
unsafeWrite = G.unsafeWrite

modify, unsafeModify :: (PrimMonad m, Unbox a) => MVector (PrimState m) a -> (a -> a) -> Int -> m ()
modify = G.modify
unsafeModify = G.unsafeModify

modifyM, unsafeModifyM :: (PrimMonad m, Unbox a) => MVector (PrimState m) a -> (a -> m a) -> Int -> m ()
modifyM = G.modifyM
unsafeModifyM = G.unsafeModifyM

swap, unsafeSwap :: (PrimMonad m, Unbox a) => MVector (PrimState m) a -> Int -> Int -> m ()
swap = G.swap
unsafeSwap = G.unsafeSwap

exchange, unsafeExchange :: (PrimMonad m, Unbox a) => MVector (PrimState m) a -> Int -> a -> m a
exchange = G.exchange
unsafeExchange = G.unsafeExchange

set :: (PrimMonad m, Unbox a) => MVector (PrimState m) a -> a -> m ()
set = G.set

copy, move, unsafeCopy, unsafeMove
  :: (PrimMonad m, Unbox a) => MVector (PrimState m) a -> MVector (PrimState m) a -> m ()
copy = G.copy
move = G.move
unsafeCopy = G.unsafeCopy
unsafeMove = G.unsafeMove

nextPermutation :: (PrimMonad m, Ord a, Unbox a) => MVector (PrimState m) a -> m Bool
nextPermutation = G.nextPermutation

mapM_ :: (PrimMonad m, Unbox a) => (a -> m b) -> MVector (PrimState m) a -> m ()
mapM_ = G.mapM_

imapM_ :: (PrimMonad m, Unbox a) => (Int -> a -> m b) -> MVector (PrimState m) a -> m ()
imapM_ = G.imapM_

forM_ :: (PrimMonad m, Unbox a) => MVector (PrimState m) a -> (a -> m b) -> m ()
forM_ = G.forM_

iforM_ :: (PrimMonad m, Unbox a) => MVector (PrimState m) a -> (Int -> a -> m b) -> m ()
iforM_ = G.iforM_

ifoldM, ifoldM' :: (PrimMonad m, Unbox a) => (b -> Int -> a -> m b) -> b -> MVector (PrimState m) a -> m b
ifoldM = G.ifoldM
ifoldM' = G.ifoldM'

ifoldrM, ifoldrM' :: (PrimMonad m, Unbox a) => (Int -> a -> b -> m b) -> b -> MVector (PrimState m) a -> m b
ifoldrM = G.ifoldrM
ifoldrM' = G.ifoldrM'

foldM, foldM' :: (PrimMonad m, Unbox a) => (b -> a -> m b) -> b -> MVector (PrimState m) a -> m b
foldM = G.foldM
foldM' = G.foldM'

foldrM, foldrM' :: (PrimMonad m, Unbox a) => (a -> b -> m b) -> b -> MVector (PrimState m) a -> m b
foldrM = G.foldrM
foldrM' = G.foldrM'

ifoldl, ifoldl' :: (PrimMonad m, Unbox a) => (b -> Int -> a -> b) -> b -> MVector (PrimState m) a -> m b
ifoldl = G.ifoldl
ifoldl' = G.ifoldl'

ifoldr, ifoldr' :: (PrimMonad m, Unbox a) => (Int -> a -> b -> b) -> b -> MVector (PrimState m) a -> m b
ifoldr = G.ifoldr
ifoldr' = G.ifoldr'

foldl, foldl' :: (PrimMonad m, Unbox a) => (b -> a -> b) -> b -> MVector (PrimState m) a -> m b
foldl = G.foldl
foldl' = G.foldl'

foldr, foldr' :: (PrimMonad m, Unbox a) => (a -> b -> b) -> b -> MVector (PrimState m) a -> m b
foldr = G.foldr
foldr' = G.foldr'

zip :: MVector s a -> MVector s b -> MVector s (a, b)
zip (MVector as) (MVector bs) = MVector (joined2 as bs)

unzip :: MVector s (a, b) -> (MVector s a, MVector s b)
unzip (MVector r) = case columns2 r of (as, bs) -> (MVector as, MVector bs)

zip3 :: MVector s a -> MVector s b -> MVector s c -> MVector s (a, b, c)
zip3 (MVector as) (MVector bs) (MVector cs) = MVector (joined3 as bs cs)

unzip3 :: MVector s (a, b, c) -> (MVector s a, MVector s b, MVector s c)
unzip3 (MVector r) = case columns3 r of (as, bs, cs) -> (MVector as, MVector bs, MVector cs)

zip4 :: MVector s a -> MVector s b -> MVector s c -> MVector s d -> MVector s (a, b, c, d)
zip4 (MVector as) (MVector bs) (MVector cs) (MVector ds) = MVector (joined4 as bs cs ds)

unzip4 :: MVector s (a, b, c, d) -> (MVector s a, MVector s b, MVector s c, MVector s d)
unzip4 (MVector r) = case columns4 r of
  (as, bs, cs, ds) -> (MVector as, MVector bs, MVector cs, MVector ds)

zip5 :: MVector s a -> MVector s b -> MVector s c -> MVector s d -> MVector s e -> MVector s (a, b, c, d, e)
zip5 (MVector as) (MVector bs) (MVector cs) (MVector ds) (MVector es) =
  MVector (joined5 as bs cs ds es)

unzip5 :: MVector s (a, b, c, d, e) -> (MVector s a, MVector s b, MVector s c, MVector s d, MVector s e)
unzip5 (MVector r) = case columns5 r of
  (as, bs, cs, ds, es) -> (MVector as, MVector bs, MVector cs, MVector ds, MVector es)

zip6
  :: MVector s a -> MVector s b -> MVector s c -> MVector s d -> MVector s e -> MVector s f
  -> MVector s (a, b, c, d, e, f)
zip6 (MVector as) (MVector bs) (MVector cs) (MVector ds) (MVector es) (MVector fs) =
  MVector (joined6 as bs cs ds es fs)

unzip6 :: MVector s (a, b, c, d, e, f) -> (MVector s a, MVector s b, MVector s c, MVector s d, MVector s e, MVector s f)
unzip6 (MVector r) = case columns6 r of
  (as, bs, cs, ds, es, fs) -> (MVector as, MVector bs, MVector cs, MVector ds, MVector es, MVector fs)
