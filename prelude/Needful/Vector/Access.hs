-- | The elements and the parts of a vector, and searching it.
module Needful.Vector.Access where

import Needful.Base
import Needful.Slice
import Needful.Vector.Class

infixl 9 !, !?

infix 4 `elem`, `notElem`

length :: Vector v a => v a -> Int
length v = size v

null :: Vector v a => v a -> Bool
null v = size v == 0

(!), unsafeIndex :: Vector v a => v a -> Int -> a
(!) !v i = let !j = checkedIndex (size v) i in at v j
unsafeIndex v i = at v i

(!?) :: Vector v a => v a -> Int -> Maybe a
(!?) !v !i = if i >= 0 && i < size v then withElement v i Just else Nothing

head, last, unsafeHead, unsafeLast :: Vector v a => v a -> a
head v = v ! 0
last !v = v ! (size v - 1)
unsafeHead v = at v 0
unsafeLast !v = at v (size v - 1)

indexM, unsafeIndexM :: (Vector v a, Monad m) => v a -> Int -> m a
indexM !v i = let !j = checkedIndex (size v) i in unsafeIndexM v j
unsafeIndexM v i = withElement v i return

headM, lastM, unsafeHeadM, unsafeLastM :: (Vector v a, Monad m) => v a -> m a
headM v = indexM v 0
lastM !v = indexM v (size v - 1)
unsafeHeadM v = unsafeIndexM v 0
unsafeLastM !v = unsafeIndexM v (size v - 1)

toList :: Vector v a => v a -> [a]
toList v = listed v

-- Parts, which share the store

slice, unsafeSlice :: Vector v a => Int -> Int -> v a -> v a
slice i n v = frozen (checkedSlice i n (cells v))
unsafeSlice i n v = part i n v

take, drop, unsafeTake, unsafeDrop :: Vector v a => Int -> v a -> v a
take n !v = unsafeTake (clamped n (row (cells v))) v
drop n !v = unsafeDrop (clamped n (row (cells v))) v
unsafeTake n v = part 0 n v
unsafeDrop !n !v = part n (size v - n) v

init, tail, unsafeInit, unsafeTail :: Vector v a => v a -> v a
init !v = slice 0 (size v - 1) v
tail !v = slice 1 (size v - 1) v
unsafeInit !v = unsafeTake (size v - 1) v
unsafeTail v = unsafeDrop 1 v

splitAt :: Vector v a => Int -> v a -> (v a, v a)
splitAt n v = (take n v, drop n v)

uncons :: Vector v a => v a -> Maybe (a, v a)
uncons !v = fmap (\x -> (x, unsafeTail v)) (v !? 0)

unsnoc :: Vector v a => v a -> Maybe (v a, a)
unsnoc !v = fmap (\x -> (unsafeInit v, x)) (v !? (size v - 1))

takeWhile, dropWhile :: Vector v a => (a -> Bool) -> v a -> v a
takeWhile p v = fst (span p v)
dropWhile p v = snd (span p v)

span, break :: Vector v a => (a -> Bool) -> v a -> (v a, v a)
span p v = break (\x -> not (p x)) v
break p !v = let !i = search p v in (unsafeTake i v, unsafeDrop i v)

groupBy :: Vector v a => (a -> a -> Bool) -> v a -> [v a]
groupBy same !v
  | size v == 0 = []
  | otherwise =
      let !n = 1 + search (\x -> not (same (at v 0) x)) (unsafeTail v) in unsafeTake n v : groupBy same (unsafeDrop n v)

group :: (Vector v a, Eq a) => v a -> [v a]
group v = groupBy (==) v

-- Searching

elem, notElem :: (Vector v a, Eq a) => a -> v a -> Bool
elem x v = any (== x) v
notElem x v = not (elem x v)

any, all :: Vector v a => (a -> Bool) -> v a -> Bool
any p !v = search p v < size v
all p v = not (any (\x -> not (p x)) v)

and, or :: Vector v Bool => v Bool -> Bool
and v = all id v
or v = any id v

find :: Vector v a => (a -> Bool) -> v a -> Maybe a
find p !v = v !? search p v

findIndex, findIndexR :: Vector v a => (a -> Bool) -> v a -> Maybe Int
findIndex p !v = let !i = search p v in if i < size v then Just i else Nothing
findIndexR p !v = go (size v - 1)
  where
    go :: Int -> Maybe Int
    go !i = if i < 0 then Nothing else if withElement v i p then Just i else go (i - 1)

elemIndex :: (Vector v a, Eq a) => a -> v a -> Maybe Int
elemIndex x v = findIndex (x ==) v

-- Comparing

eqBy :: (Vector v a, Vector v b) => (a -> b -> Bool) -> v a -> v b -> Bool
eqBy same !a !b = cmpBy (\x y -> if same x y then EQ else LT) a b == EQ

cmpBy :: (Vector v a, Vector v b) => (a -> b -> Ordering) -> v a -> v b -> Ordering
cmpBy order !a !b = go 0
  where
    go :: Int -> Ordering
    go !i
      | i >= size a || i >= size b = compare (size a) (size b)
      | otherwise = case withElement a i (\x -> withElement b i (order x)) of
          EQ -> go (i + 1)
          verdict -> verdict

eq :: (Vector v a, Eq a) => v a -> v a -> Bool
eq a b = eqBy (==) a b

cmp :: (Vector v a, Ord a) => v a -> v a -> Ordering
cmp a b = cmpBy compare a b
