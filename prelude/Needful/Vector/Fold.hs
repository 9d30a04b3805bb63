-- | Folding a vector.
module Needful.Vector.Fold where

import Needful.Base
import Needful.Vector.Class

{-# LEFT_FOLD ifoldl ifoldl' #-}
ifoldl, ifoldl' :: Vector v b => (a -> Int -> b -> a) -> a -> v b -> a
ifoldl f z !v = go z 0
  where go total !i = if i < size v then withElement v i (\x -> go (f total i x) (i + 1)) else total
ifoldl' f z !v = go z 0
  where go !total !i = if i < size v then withElement v i (\x -> go (f total i x) (i + 1)) else total

ifoldr, ifoldr' :: Vector v a => (Int -> a -> b -> b) -> b -> v a -> b
ifoldr f z v = foldRight f z v
ifoldr' f z !v = go z (size v - 1)
  where go !total !i = if i >= 0 then withElement v i (\x -> go (f i x total) (i - 1)) else total

{-# LEFT_FOLD foldl foldl' #-}
foldl, foldl' :: Vector v b => (a -> b -> a) -> a -> v b -> a
foldl f z v = ifoldl (\total _ x -> f total x) z v
foldl' f z v = ifoldl' (\total _ x -> f total x) z v

{-# RIGHT_FOLD foldr #-}
foldr, foldr' :: Vector v a => (a -> b -> b) -> b -> v a -> b
foldr f z v = ifoldr (\_ x rest -> f x rest) z v
foldr' f z v = ifoldr' (\_ x rest -> f x rest) z v

foldl1, foldl1', foldr1, foldr1' :: Vector v a => (a -> a -> a) -> v a -> a
foldl1 f v = withFirst v (foldl f)
foldl1' f v = withFirst v (foldl' f)
foldr1 f v = withLast v (foldr f)
foldr1' f v = withLast v (foldr' f)

foldMap, foldMap' :: (Monoid m, Vector v a) => (a -> m) -> v a -> m
foldMap f v = foldr (\x rest -> f x <> rest) mempty v
foldMap' f v = foldl' (\total x -> total <> f x) mempty v

sum, product :: (Vector v a, Num a) => v a -> a
sum v = foldl' (+) 0 v
product v = foldl' (*) 1 v

maximum, minimum :: (Vector v a, Ord a) => v a -> a
maximum v = foldl1' max v
minimum v = foldl1' min v

-- | Of equal elements they give the first, which the 'maximumBy' of lists does not.
maximumBy, minimumBy :: Vector v a => (a -> a -> Ordering) -> v a -> a
maximumBy order v = foldl1' (\x y -> if order x y == LT then y else x) v
minimumBy order v = foldl1' (\x y -> if order x y == GT then y else x) v

maximumOn, minimumOn :: (Ord b, Vector v a) => (a -> b) -> v a -> a
maximumOn key v = maximumBy (\x y -> compare (key x) (key y)) v
minimumOn key v = minimumBy (\x y -> compare (key x) (key y)) v

maxIndex, minIndex :: (Vector v a, Ord a) => v a -> Int
maxIndex v = maxIndexBy compare v
minIndex v = minIndexBy compare v

maxIndexBy, minIndexBy :: Vector v a => (a -> a -> Ordering) -> v a -> Int
maxIndexBy order !v = withFirst v (\_ -> ifoldl' (\best i x -> if order (at v best) x == LT then i + 1 else best) 0)
minIndexBy order !v = withFirst v (\_ -> ifoldl' (\best i x -> if order (at v best) x == GT then i + 1 else best) 0)

-- In a monad

mapM_ :: (Monad m, Vector v a) => (a -> m b) -> v a -> m ()
mapM_ f v = imapM_ (\_ x -> f x) v

imapM_ :: (Monad m, Vector v a) => (Int -> a -> m b) -> v a -> m ()
imapM_ f !v = upTo (size v) (\i -> withElement v i (f i))

forM_ :: (Monad m, Vector v a) => v a -> (a -> m b) -> m ()
forM_ v f = mapM_ f v

iforM_ :: (Monad m, Vector v a) => v a -> (Int -> a -> m b) -> m ()
iforM_ v f = imapM_ f v

sequence_ :: (Monad m, Vector v (m a)) => v (m a) -> m ()
sequence_ v = mapM_ id v

ifoldM, ifoldM' :: (Monad m, Vector v b) => (a -> Int -> b -> m a) -> a -> v b -> m a
ifoldM f z !v = go z 0
  where go total !i = if i < size v then withElement v i (f total i) >>= \next -> go next (i + 1) else return total
ifoldM' f z !v = go z 0
  where go !total !i = if i < size v then withElement v i (f total i) >>= \next -> go next (i + 1) else return total

ifoldM_, ifoldM'_ :: (Monad m, Vector v b) => (a -> Int -> b -> m a) -> a -> v b -> m ()
ifoldM_ f z v = void (ifoldM f z v)
ifoldM'_ f z v = void (ifoldM' f z v)

foldM, foldM' :: (Monad m, Vector v b) => (a -> b -> m a) -> a -> v b -> m a
foldM f z v = ifoldM (\total _ x -> f total x) z v
foldM' f z v = ifoldM' (\total _ x -> f total x) z v

foldM_, foldM'_ :: (Monad m, Vector v b) => (a -> b -> m a) -> a -> v b -> m ()
foldM_ f z v = void (foldM f z v)
foldM'_ f z v = void (foldM' f z v)

fold1M, fold1M' :: (Monad m, Vector v a) => (a -> a -> m a) -> v a -> m a
fold1M f v = withFirst v (foldM f)
fold1M' f v = withFirst v (foldM' f)

fold1M_, fold1M'_ :: (Monad m, Vector v a) => (a -> a -> m a) -> v a -> m ()
fold1M_ f v = void (fold1M f v)
fold1M'_ f v = void (fold1M' f v)
