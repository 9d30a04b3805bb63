-- | Making one vector from another: mapping, filtering, scanning and updating.
module Needful.Vector.Transform where

import Needful.Base
import Needful.Vector.Class

map :: (Vector v a, Vector v b) => (a -> b) -> v a -> v b
map f !v = built (size v) (\m -> upTo (size v) (\i -> withElement v i (\x -> writeAt m i (f x))))

imap :: (Vector v a, Vector v b) => (Int -> a -> b) -> v a -> v b
imap f !v = built (size v) (\m -> upTo (size v) (\i -> withElement v i (\x -> writeAt m i (f i x))))

indexed :: (Vector v a, Vector v (Int, a)) => v a -> v (Int, a)
indexed v = imap (,) v

reverse :: Vector v a => v a -> v a
reverse !v = built (size v) (\m -> upTo (size v) (\i -> withElement v i (writeAt m (size v - 1 - i))))

backpermute, unsafeBackpermute :: (Vector v a, Vector v Int) => v a -> v Int -> v a
backpermute !v !is = built (size is) $ \m ->
  upTo (size is) (\i -> let !j = checkedIndex (size v) (at is i) in withElement v j (writeAt m i))
unsafeBackpermute = backpermute

mapM :: (Monad m, Vector v a, Vector v b) => (a -> m b) -> v a -> m (v b)
mapM f v = imapM (\_ -> f) v

imapM :: (Monad m, Vector v a, Vector v b) => (Int -> a -> m b) -> v a -> m (v b)
imapM f !v = collected (size v) (\i -> withElement v i (f i))

forM :: (Monad m, Vector v a, Vector v b) => v a -> (a -> m b) -> m (v b)
forM v f = mapM f v

iforM :: (Monad m, Vector v a, Vector v b) => v a -> (Int -> a -> m b) -> m (v b)
iforM v f = imapM f v

sequence :: (Monad m, Vector v a, Vector v (m a)) => v (m a) -> m (v a)
sequence v = mapM id v

-- Filtering

imapMaybe :: (Vector v a, Vector v b) => (Int -> a -> Maybe b) -> v a -> v b
imapMaybe f !v = builtUpTo (size v) (\m -> go m 0 0)
  where
    go !m !i !n
      | i >= size v = return n
      | otherwise = case withElement v i (f i) of
          Nothing -> go m (i + 1) n
          Just y -> writeAt m n y >> go m (i + 1) (n + 1)

mapMaybe :: (Vector v a, Vector v b) => (a -> Maybe b) -> v a -> v b
mapMaybe f v = imapMaybe (\_ x -> f x) v

catMaybes :: (Vector v a, Vector v (Maybe a)) => v (Maybe a) -> v a
catMaybes v = mapMaybe id v

filter :: Vector v a => (a -> Bool) -> v a -> v a
filter p v = ifilter (\_ x -> p x) v

ifilter :: Vector v a => (Int -> a -> Bool) -> v a -> v a
ifilter p v = imapMaybe (\i x -> if p i x then Just x else Nothing) v

uniq :: (Vector v a, Eq a) => v a -> v a
uniq !v = ifilter (\i x -> i == 0 || at v (i - 1) /= x) v

findIndices :: (Vector v a, Vector v Int) => (a -> Bool) -> v a -> v Int
findIndices p v = imapMaybe (\i x -> if p x then Just i else Nothing) v

elemIndices :: (Vector v a, Vector v Int, Eq a) => a -> v a -> v Int
elemIndices x v = findIndices (x ==) v

imapMaybeM :: (Monad m, Vector v a, Vector v b) => (Int -> a -> m (Maybe b)) -> v a -> m (v b)
imapMaybeM f !v = go 0 0 []
  where
    go !i !n done
      | i >= size v = return (fromBackwards n done)
      | otherwise = withElement v i (f i) >>= \outcome -> case outcome of
          Nothing -> go (i + 1) n done
          Just y -> go (i + 1) (n + 1) (y : done)

mapMaybeM :: (Monad m, Vector v a, Vector v b) => (a -> m (Maybe b)) -> v a -> m (v b)
mapMaybeM f v = imapMaybeM (\_ -> f) v

filterM :: (Monad m, Vector v a) => (a -> m Bool) -> v a -> m (v a)
filterM p v = mapMaybeM (\x -> fmap (\isKept -> if isKept then Just x else Nothing) (p x)) v

partitionWith :: (Vector v a, Vector v b, Vector v c) => (a -> Either b c) -> v a -> (v b, v c)
partitionWith side !v = go 0 0 [] []
  where
    go !i !n lefts rights
      | i >= size v = (fromBackwards n lefts, fromBackwards (i - n) rights)
      | otherwise = case withElement v i side of
          Left y -> go (i + 1) (n + 1) (y : lefts) rights
          Right z -> go (i + 1) n lefts (z : rights)

partition, unstablePartition :: forall v a. Vector v a => (a -> Bool) -> v a -> (v a, v a)
partition p v = fmap reverse (unstablePartition p v)
unstablePartition p !v = primPerform (allocate (size v) >>= \m -> go m 0 0)
  where
    -- Those that pass fill the cells from the front, and the others from the back.
    go :: Cells v a -> Int -> Int -> IO (v a, v a)
    go !m !i !n
      | i >= size v = return (frozen (someCells 0 n m), frozen (someCells n (i - n) m))
      | otherwise = withElement v i $ \x ->
          if p x then writeAt m n x >> go m (i + 1) (n + 1) else writeAt m (size v - 1 - i + n) x >> go m (i + 1) n

-- Scanning

iscanl, iscanl' :: (Vector v a, Vector v b) => (Int -> a -> b -> a) -> a -> v b -> v a
iscanl f z !v = built (size v + 1) (\m -> go m 0 z)
  where
    go !m !i total =
      writeAt m i total >> if i < size v then withElement v i (\x -> go m (i + 1) (f i total x)) else return ()
iscanl' f z !v = built (size v + 1) (\m -> go m 0 z)
  where
    go !m !i !total =
      writeAt m i total >> if i < size v then withElement v i (\x -> go m (i + 1) (f i total x)) else return ()

iscanr, iscanr' :: (Vector v a, Vector v b) => (Int -> a -> b -> b) -> b -> v a -> v b
iscanr f z !v = reverse (iscanl (\i total x -> f (size v - 1 - i) x total) z (reverse v))
iscanr' f z !v = reverse (iscanl' (\i total x -> f (size v - 1 - i) x total) z (reverse v))

scanl, scanl', prescanl, prescanl', postscanl, postscanl'
  :: (Vector v a, Vector v b) => (a -> b -> a) -> a -> v b -> v a
scanl f z v = iscanl (\_ total x -> f total x) z v
scanl' f z v = iscanl' (\_ total x -> f total x) z v
prescanl f z !v = if size v == 0 then fromStart 0 [] else scanl f z (part 0 (size v - 1) v)
prescanl' f z !v = if size v == 0 then fromStart 0 [] else scanl' f z (part 0 (size v - 1) v)
postscanl f z !v = part 1 (size v) (scanl f z v)
postscanl' f z !v = part 1 (size v) (scanl' f z v)

scanr, scanr', prescanr, prescanr', postscanr, postscanr'
  :: (Vector v a, Vector v b) => (a -> b -> b) -> b -> v a -> v b
scanr f z v = iscanr (\_ -> f) z v
scanr' f z v = iscanr' (\_ -> f) z v
prescanr f z v = reverse (prescanl (flip f) z (reverse v))
prescanr' f z v = reverse (prescanl' (flip f) z (reverse v))
postscanr f z !v = part 0 (size v) (scanr f z v)
postscanr' f z !v = part 0 (size v) (scanr' f z v)

scanl1, scanl1', scanr1, scanr1' :: Vector v a => (a -> a -> a) -> v a -> v a
scanl1 f !v = if size v == 0 then v else scanl f (at v 0) (part 1 (size v - 1) v)
scanl1' f !v = if size v == 0 then v else scanl' f (at v 0) (part 1 (size v - 1) v)
scanr1 f v = reverse (scanl1 (flip f) (reverse v))
scanr1' f v = reverse (scanl1' (flip f) (reverse v))

-- Updating a copy

accum, unsafeAccum :: Vector v a => (a -> b -> a) -> v a -> [(Int, b)] -> v a
accum f !v changes = built (size v) $ \m -> overwrite m (cells v) >> forM_ changes (\(i, y) ->
  let !j = checkedIndex (size v) i in readAt m j >>= \x -> writeAt m j (f x y))
unsafeAccum = accum

(//), unsafeUpd :: Vector v a => v a -> [(Int, a)] -> v a
(//) !v changes = built (size v) $ \m -> overwrite m (cells v) >> forM_ changes (\(i, x) ->
  let !j = checkedIndex (size v) i in writeAt m j x)
unsafeUpd = (//)

update, unsafeUpdate :: (Vector v a, Vector v (Int, a)) => v a -> v (Int, a) -> v a
update v changes = v // listed changes
unsafeUpdate = update

update_, unsafeUpdate_ :: (Vector v a, Vector v Int) => v a -> v Int -> v a -> v a
update_ v is xs = v // zip (listed is) (listed xs)
unsafeUpdate_ = update_

accumulate, unsafeAccumulate :: (Vector v a, Vector v (Int, b)) => (a -> b -> a) -> v a -> v (Int, b) -> v a
accumulate f v changes = accum f v (listed changes)
unsafeAccumulate = accumulate

accumulate_, unsafeAccumulate_ :: (Vector v a, Vector v Int, Vector v b) => (a -> b -> a) -> v a -> v Int -> v b -> v a
accumulate_ f v is ys = accum f v (zip (listed is) (listed ys))
unsafeAccumulate_ = accumulate_
