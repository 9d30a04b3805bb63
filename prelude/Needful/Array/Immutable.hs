-- | The class of immutable arrays and every function on them, written once for boxed and unboxed elements.
module Needful.Array.Immutable where

import Needful.Base

infixl 9 !, !?, //

-- | An array's storage is written only while the array is being made, or through the mutable array that wraps it.
-- The monad @m@ is IO or ST. An offset counts from 0.
class IArray a e where
  bounds :: a i e -> (i, i)
  numElements :: a i e -> Int
  unsafeAt :: a i e -> Int -> e

  -- | Takes the bounds and the number of elements, and leaves each element undefined or zero.
  allocate :: i -> i -> Int -> m (a i e)
  allocateWith :: i -> i -> Int -> e -> m (a i e)
  duplicate :: a i e -> m (a i e)
  readCell :: a i e -> Int -> m e
  writeCell :: a i e -> Int -> e -> m ()

withSize :: Ix i => (i -> i -> Int -> r) -> (i, i) -> r
withSize make (!low, !high)
  | n < 0 = errorWithoutStackTrace "Negative range size"
  | otherwise = make low high n
  where
    !n = rangeSize (low, high)

-- | Makes an array, fills it, and never changes it again.
construct :: ST RealWorld (a i e) -> (a i e -> ST RealWorld ()) -> a i e
construct make fill = primPerform (make >>= \ !a -> fill a >> return a)

-- | Writes a list's elements at the offsets from the first number to before the second.
writeFrom :: Monad m => (Int -> e -> m ()) -> Int -> Int -> [e] -> m ()
writeFrom write !offset !end xs
  | offset < end, x : rest <- xs = write offset x >> writeFrom write (offset + 1) end rest
  | otherwise = return ()

forOffsets :: Monad m => Int -> Int -> (Int -> m ()) -> m ()
forOffsets !offset !end action
  | offset < end = action offset >> forOffsets (offset + 1) end action
  | otherwise = return ()

writeAll :: (IArray a e, Ix i) => [(i, e)] -> a i e -> ST s ()
writeAll entries a = mapM_ (\(i, x) -> writeCell a (index (bounds a) i) x) entries

accumulateAll :: (IArray a e, Ix i) => (e -> x -> e) -> [(i, x)] -> a i e -> ST s ()
accumulateAll _ [] _ = return ()
accumulateAll f ((i, x) : rest) a = do
  let !offset = index (bounds a) i
  old <- readCell a offset
  writeCell a offset $! f old x
  accumulateAll f rest a

array :: (IArray a e, Ix i) => (i, i) -> [(i, e)] -> a i e
array limits entries = construct (withSize allocate limits) (writeAll entries)

listArray :: (IArray a e, Ix i) => (i, i) -> [e] -> a i e
listArray limits xs = construct (withSize allocate limits) (\a -> writeFrom (writeCell a) 0 (numElements a) xs)

genArray :: (IArray a e, Ix i) => (i, i) -> (i -> e) -> a i e
genArray !limits f = listArray limits (map f (range limits))

accumArray :: (IArray a e, Ix i) => (e -> x -> e) -> e -> (i, i) -> [(i, x)] -> a i e
accumArray f initial limits entries = construct (withSize allocateWith limits initial) (accumulateAll f entries)

(//) :: (IArray a e, Ix i) => a i e -> [(i, e)] -> a i e
a // entries = construct (duplicate a) (writeAll entries)

accum :: (IArray a e, Ix i) => (e -> x -> e) -> a i e -> [(i, x)] -> a i e
accum f a entries = construct (duplicate a) (accumulateAll f entries)

amap :: (IArray a x, IArray a e) => (x -> e) -> a i x -> a i e
amap f !a = withElements a (map f (elems a))

-- | An array of the same bounds.
withElements :: (IArray a x, IArray a e) => a i x -> [e] -> a i e
withElements !a xs = case bounds a of
  (low, high) -> construct (allocate low high (numElements a)) (\new -> writeFrom (writeCell new) 0 (numElements a) xs)

ixmap :: (IArray a e, Ix i, Ix j) => (i, i) -> (i -> j) -> a j e -> a i e
ixmap limits f a = genArray limits (\i -> a ! f i)

(!) :: (IArray a e, Ix i) => a i e -> i -> e
(!) !a i = let !offset = index (bounds a) i in unsafeAt a offset

(!?) :: (IArray a e, Ix i) => a i e -> i -> Maybe e
(!?) !a !i = if inRange (bounds a) i then Just (a ! i) else Nothing

{-# FUSE indices arity 1 builds #-}
indices :: (IArray a e, Ix i) => a i e -> [i]
indices a = range (bounds a)

{-# FUSE elems arity 1 builds #-}
elems :: IArray a e => a i e -> [e]
elems !a = map (unsafeAt a) [0 .. numElements a - 1]

{-# FUSE assocs arity 1 builds #-}
assocs :: (IArray a e, Ix i) => a i e -> [(i, e)]
assocs !a = mapCounting (\offset i -> (i, unsafeAt a offset)) 0 (indices a)

foldrArray :: IArray a e => (e -> b -> b) -> b -> a i e -> b
foldrArray f z !a = foldrFrom f z a 0

foldrFrom :: IArray a e => (e -> b -> b) -> b -> a i e -> Int -> b
foldrFrom f z a !offset
  | offset < numElements a = f (unsafeAt a offset) (foldrFrom f z a (offset + 1))
  | otherwise = z

foldlArray :: IArray a e => (b -> e -> b) -> b -> a i e -> b
foldlArray f z !a = foldr (\offset before -> f before (unsafeAt a offset)) z (offsetsDown a)

foldlArray' :: IArray a e => (b -> e -> b) -> b -> a i e -> b
foldlArray' f z a = foldl' f z (elems a)

foldrArray' :: IArray a e => (e -> b -> b) -> b -> a i e -> b
foldrArray' f z !a = foldl' (\after offset -> f (unsafeAt a offset) after) z (offsetsDown a)

offsetsDown :: IArray a e => a i e -> [Int]
offsetsDown a = [numElements a - 1, numElements a - 2 .. 0]

traverseArray_ :: (IArray a e, Applicative f) => (e -> f b) -> a i e -> f ()
traverseArray_ f a = foldrArray (\x rest -> f x *> rest) (pure ()) a

forArray_ :: (IArray a e, Applicative f) => a i e -> (e -> f b) -> f ()
forArray_ a f = traverseArray_ f a

-- | Empty arrays are equal whatever their bounds.
equalArrays :: (IArray a e, Eq i, Eq e) => a i e -> a i e -> Bool
equalArrays !a !b
  | numElements a == 0 = numElements b == 0
  | otherwise = bounds a == bounds b && elems a == elems b

showsArray :: (IArray a e, Ix i, Show i, Show e) => Int -> a i e -> ShowS
showsArray precedence !a =
  showParen (precedence > 9) (showString "array " . showsPrec 11 (bounds a) . showChar ' ' . shows (assocs a))

readsArray :: (IArray a e, Ix i, Read i, Read e) => Int -> ReadS (a i e)
readsArray precedence = readParen (precedence > 10) (\text ->
  [ (array limits entries, end)
  | ("array", rest) <- lex text, (limits, more) <- reads rest, (entries, end) <- reads more
  ])
