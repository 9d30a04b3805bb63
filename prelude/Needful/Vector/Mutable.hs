-- | The functions of mutable vectors.
module Needful.Vector.Mutable where

import Needful.Base
import Needful.PrimMonad
import Needful.Slice
import Needful.Vector.Class hiding (Vector)

length :: MVector v a => v s a -> Int
length m = cellCount m

null :: MVector v a => v s a -> Bool
null m = cellCount m == 0

slice, unsafeSlice :: MVector v a => Int -> Int -> v s a -> v s a
slice i n m = checkedSlice i n m
unsafeSlice i n m = someCells i n m

take, drop, unsafeTake, unsafeDrop :: MVector v a => Int -> v s a -> v s a
take n !m = unsafeTake (clamped n (row m)) m
drop n !m = unsafeDrop (clamped n (row m)) m
unsafeTake n m = someCells 0 n m
unsafeDrop n m = fromRow (suffix n (row m))

splitAt :: MVector v a => Int -> v s a -> (v s a, v s a)
splitAt n m = (take n m, drop n m)

init, tail, unsafeInit, unsafeTail :: MVector v a => v s a -> v s a
init m = slice 0 (cellCount m - 1) m
tail m = slice 1 (cellCount m - 1) m
unsafeInit m = unsafeTake (cellCount m - 1) m
unsafeTail m = unsafeDrop 1 m

overlaps :: MVector v a => v s a -> v s a -> Bool
overlaps a b = sharesCells a b

new, unsafeNew :: (PrimMonad m, MVector v a) => Int -> m (v (PrimState m) a)
new !n = if n < 0 then error ("negative length " ++ show n) else unsafeNew n
unsafeNew n = unsafeIOToPrim (allocate n)

replicate :: (PrimMonad m, MVector v a) => Int -> a -> m (v (PrimState m) a)
replicate n x = unsafeIOToPrim (allocate (max 0 n) >>= \ !m -> fillWith m x >> return m)

replicateM :: (PrimMonad m, MVector v a) => Int -> m a -> m (v (PrimState m) a)
replicateM n action = generateM n (\_ -> action)

generate :: (PrimMonad m, MVector v a) => Int -> (Int -> a) -> m (v (PrimState m) a)
generate n f = generateM n (\i -> return (f i))

generateM :: (PrimMonad m, MVector v a) => Int -> (Int -> m a) -> m (v (PrimState m) a)
generateM !n f = unsafeNew (max 0 n) >>= \ !m -> upTo n (\i -> f i >>= unsafeWrite m i) >> return m

clone :: (PrimMonad m, MVector v a) => v (PrimState m) a -> m (v (PrimState m) a)
clone m = unsafeGrow m 0

grow, unsafeGrow :: (PrimMonad m, MVector v a) => v (PrimState m) a -> Int -> m (v (PrimState m) a)
grow m !more = if more < 0 then error ("negative length " ++ show more) else unsafeGrow m more
unsafeGrow m more = unsafeIOToPrim (extended more m)

clear :: (PrimMonad m, MVector v a) => v (PrimState m) a -> m ()
clear !m = unsafeIOToPrim (upTo (cellCount m) (forget m))

read, unsafeRead :: (PrimMonad m, MVector v a) => v (PrimState m) a -> Int -> m a
read !m i = let !j = checkedIndex (cellCount m) i in unsafeRead m j
unsafeRead m i = unsafeIOToPrim (readAt m i)

readMaybe :: (PrimMonad m, MVector v a) => v (PrimState m) a -> Int -> m (Maybe a)
readMaybe !m !i = if i >= 0 && i < cellCount m then fmap Just (unsafeRead m i) else return Nothing

write, unsafeWrite :: (PrimMonad m, MVector v a) => v (PrimState m) a -> Int -> a -> m ()
write !m i x = let !j = checkedIndex (cellCount m) i in unsafeWrite m j x
unsafeWrite m i x = unsafeIOToPrim (writeAt m i x)

modify, unsafeModify :: (PrimMonad m, MVector v a) => v (PrimState m) a -> (a -> a) -> Int -> m ()
modify !m f i = let !j = checkedIndex (cellCount m) i in unsafeModify m f j
unsafeModify !m f !i = unsafeIOToPrim (readAt m i >>= \x -> writeAt m i (f x))

modifyM, unsafeModifyM :: (PrimMonad m, MVector v a) => v (PrimState m) a -> (a -> m a) -> Int -> m ()
modifyM !m f i = let !j = checkedIndex (cellCount m) i in unsafeModifyM m f j
unsafeModifyM !m f !i = unsafeRead m i >>= f >>= unsafeWrite m i

swap, unsafeSwap :: (PrimMonad m, MVector v a) => v (PrimState m) a -> Int -> Int -> m ()
swap !m i j = let { !k = checkedIndex (cellCount m) i; !l = checkedIndex (cellCount m) j } in unsafeSwap m k l
unsafeSwap !m !i !j = unsafeIOToPrim (readAt m i >>= \x -> readAt m j >>= \y -> writeAt m i y >> writeAt m j x)

exchange, unsafeExchange :: (PrimMonad m, MVector v a) => v (PrimState m) a -> Int -> a -> m a
exchange !m i x = let !j = checkedIndex (cellCount m) i in unsafeExchange m j x
unsafeExchange !m !i x = unsafeIOToPrim (readAt m i >>= \old -> writeAt m i x >> return old)

set :: (PrimMonad m, MVector v a) => v (PrimState m) a -> a -> m ()
set m x = unsafeIOToPrim (fillWith m x)

copy, move, unsafeCopy, unsafeMove :: (PrimMonad m, MVector v a) => v (PrimState m) a -> v (PrimState m) a -> m ()
copy !target !source = if overlaps target source then error "overlapping vectors" else move target source
move !target !source =
  if cellCount target /= cellCount source then error "length mismatch" else unsafeMove target source
unsafeCopy target source = unsafeMove target source
unsafeMove target source = unsafeIOToPrim (overwrite target source)

reverse :: (PrimMonad m, MVector v a) => v (PrimState m) a -> m ()
reverse !m = upTo (cellCount m `quot` 2) (\i -> unsafeSwap m i (cellCount m - 1 - i))

-- | False, with nothing changed, at the last permutation.
nextPermutation :: forall m v a. (PrimMonad m, Ord a, MVector v a) => v (PrimState m) a -> m Bool
nextPermutation !m = ascent (cellCount m - 2)
  where
    ascent :: Int -> m Bool
    ascent !i
      | i < 0 = return False
      | otherwise =
          unsafeRead m i >>= \x ->
            unsafeRead m (i + 1) >>= \y -> if x < y then successor x i (cellCount m - 1) else ascent (i - 1)

    successor :: a -> Int -> Int -> m Bool
    successor x !i !j = unsafeRead m j >>= \y ->
      if x < y then unsafeSwap m i j >> reverse (unsafeDrop (i + 1) m) >> return True else successor x i (j - 1)

-- Folds

mapM_ :: (PrimMonad m, MVector v a) => (a -> m b) -> v (PrimState m) a -> m ()
mapM_ f m = imapM_ (\_ -> f) m

imapM_ :: (PrimMonad m, MVector v a) => (Int -> a -> m b) -> v (PrimState m) a -> m ()
imapM_ f !m = upTo (cellCount m) (\i -> unsafeRead m i >>= f i)

forM_ :: (PrimMonad m, MVector v a) => v (PrimState m) a -> (a -> m b) -> m ()
forM_ m f = mapM_ f m

iforM_ :: (PrimMonad m, MVector v a) => v (PrimState m) a -> (Int -> a -> m b) -> m ()
iforM_ m f = imapM_ f m

ifoldM, ifoldM' :: (PrimMonad m, MVector v a) => (b -> Int -> a -> m b) -> b -> v (PrimState m) a -> m b
ifoldM f z !m = go z 0
  where
    go total !i = if i < cellCount m then unsafeRead m i >>= f total i >>= \next -> go next (i + 1) else return total
ifoldM' f !z m = ifoldM (\total i x -> f total i x >>= \ !next -> return next) z m

ifoldrM, ifoldrM' :: (PrimMonad m, MVector v a) => (Int -> a -> b -> m b) -> b -> v (PrimState m) a -> m b
ifoldrM f z !m = go z (cellCount m - 1)
  where go total !i = if i >= 0 then unsafeRead m i >>= \x -> f i x total >>= \next -> go next (i - 1) else return total
ifoldrM' f !z m = ifoldrM (\i x total -> f i x total >>= \ !next -> return next) z m

foldM, foldM' :: (PrimMonad m, MVector v a) => (b -> a -> m b) -> b -> v (PrimState m) a -> m b
foldM f z m = ifoldM (\total _ -> f total) z m
foldM' f z m = ifoldM' (\total _ -> f total) z m

foldrM, foldrM' :: (PrimMonad m, MVector v a) => (a -> b -> m b) -> b -> v (PrimState m) a -> m b
foldrM f z m = ifoldrM (\_ -> f) z m
foldrM' f z m = ifoldrM' (\_ -> f) z m

ifoldl, ifoldl' :: (PrimMonad m, MVector v a) => (b -> Int -> a -> b) -> b -> v (PrimState m) a -> m b
ifoldl f z m = ifoldM (\total i x -> return (f total i x)) z m
ifoldl' f z m = ifoldM' (\total i x -> return (f total i x)) z m

ifoldr, ifoldr' :: (PrimMonad m, MVector v a) => (Int -> a -> b -> b) -> b -> v (PrimState m) a -> m b
ifoldr f z m = ifoldrM (\i x total -> return (f i x total)) z m
ifoldr' f z m = ifoldrM' (\i x total -> return (f i x total)) z m

foldl, foldl' :: (PrimMonad m, MVector v a) => (b -> a -> b) -> b -> v (PrimState m) a -> m b
foldl f z m = ifoldl (\total _ -> f total) z m
foldl' f z m = ifoldl' (\total _ -> f total) z m

foldr, foldr' :: (PrimMonad m, MVector v a) => (a -> b -> b) -> b -> v (PrimState m) a -> m b
foldr f z m = ifoldr (\_ -> f) z m
foldr' f z m = ifoldr' (\_ -> f) z m
