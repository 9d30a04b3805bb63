-- | Making vectors, joining them, and passing to and from mutable ones.
module Needful.Vector.Build where

import Needful.Base
import Needful.PrimMonad
import Needful.Vector.Class

infixr 5 ++

empty :: Vector v a => v a
empty = built 0 (\_ -> return ())

singleton :: Vector v a => a -> v a
singleton x = replicate 1 x

replicate :: Vector v a => Int -> a -> v a
replicate n x = built n (\m -> fillWith m x)

generate :: Vector v a => Int -> (Int -> a) -> v a
generate !n f = built n (\m -> upTo n (\i -> writeAt m i (f i)))

iterateN :: Vector v a => Int -> (a -> a) -> a -> v a
iterateN !n f start = built n (\m -> when (n > 0) (go m 0 start))
  where go !m !i x = writeAt m i x >> if i + 1 < n then go m (i + 1) (f x) else return ()

unfoldr :: Vector v a => (b -> Maybe (a, b)) -> b -> v a
unfoldr step seed = unfolded maxBound step seed

unfoldrN :: Vector v a => Int -> (b -> Maybe (a, b)) -> b -> v a
unfoldrN n step seed = unfolded n step seed

unfoldrExactN :: Vector v a => Int -> (b -> (a, b)) -> b -> v a
unfoldrExactN n step seed = unfolded n (\s -> Just (step s)) seed

constructN, constructrN :: Vector v a => Int -> (v a -> a) -> v a
constructN !n f = built n (\m -> upTo n (\i -> writeAt m i (f (frozen (someCells 0 i m)))))
constructrN !n f = built n (\m -> upTo n (\i -> writeAt m (n - 1 - i) (f (frozen (someCells (n - i) i m)))))

enumFromN :: (Vector v a, Num a) => a -> Int -> v a
enumFromN start n = enumFromStepN start 1 n

enumFromStepN :: (Vector v a, Num a) => a -> a -> Int -> v a
enumFromStepN !start !gap !n = built n (\m -> go m 0 start)
  where go !m !i !x = if i < n then writeAt m i x >> go m (i + 1) (x + gap) else return ()

enumFromTo :: (Vector v a, Enum a) => a -> a -> v a
enumFromTo low high = fromList [low .. high]

enumFromThenTo :: (Vector v a, Enum a) => a -> a -> a -> v a
enumFromThenTo first second limit = fromList [first, second .. limit]

fromList :: Vector v a => [a] -> v a
fromList xs = fromStart maxBound xs

fromListN :: Vector v a => Int -> [a] -> v a
fromListN n xs = fromStart n xs

convert :: (Vector v a, Vector w a) => v a -> w a
convert !v = built (size v) (\m -> upTo (size v) (\i -> withElement v i (writeAt m i)))

-- Joining

cons :: Vector v a => a -> v a -> v a
cons x !v = built (size v + 1) (\m -> writeAt m 0 x >> overwrite (someCells 1 (size v) m) (cells v))

snoc :: Vector v a => v a -> a -> v a
snoc !v x = built (size v + 1) (\m -> overwrite m (cells v) >> writeAt m (size v) x)

(++) :: Vector v a => v a -> v a -> v a
a ++ b = concat [a, b]

concat :: Vector v a => [v a] -> v a
concat !vs = built (foldl' (\n v -> n + size v) 0 vs) (\m -> go m 0 vs)
  where
    go !_ !_ [] = return ()
    go m i (v:rest) = overwrite (someCells i (size v) m) (cells v) >> go m (i + size v) rest

concatMap :: (Vector v a, Vector v b) => (a -> v b) -> v a -> v b
concatMap f v = concat (map f (listed v))

force :: Vector v a => v a -> v a
force v = concat [v]

-- In a monad

replicateM :: (Monad m, Vector v a) => Int -> m a -> m (v a)
replicateM n action = collected n (\_ -> action)

generateM :: (Monad m, Vector v a) => Int -> (Int -> m a) -> m (v a)
generateM n f = collected n f

iterateNM :: (Monad m, Vector v a) => Int -> (a -> m a) -> a -> m (v a)
iterateNM n f start = unfoldrExactNM n (\before -> fmap (\x -> (x, Just x)) (maybe (return start) f before)) Nothing

unfoldrM :: (Monad m, Vector v a) => (b -> m (Maybe (a, b))) -> b -> m (v a)
unfoldrM step seed = unfoldrNM maxBound step seed

unfoldrNM :: (Monad m, Vector v a) => Int -> (b -> m (Maybe (a, b))) -> b -> m (v a)
unfoldrNM !limit step start = go 0 [] start
  where
    go !n done seed = (if n < limit then step seed else return Nothing) >>= \outcome -> case outcome of
      Nothing -> return (fromBackwards n done)
      Just (x, next) -> go (n + 1) (x : done) next

unfoldrExactNM :: (Monad m, Vector v a) => Int -> (b -> m (a, b)) -> b -> m (v a)
unfoldrExactNM n step seed = unfoldrNM n (\s -> fmap Just (step s)) seed

-- Mutable vectors

create :: Vector v a => (forall s. ST s (Mutable v s a)) -> v a
create make = runST (make >>= unsafeFreeze)

createT :: (Traversable f, Vector v a) => (forall s. ST s (f (Mutable v s a))) -> f (v a)
createT make = runST (make >>= traverse unsafeFreeze)

modify :: Vector v a => (forall s. Mutable v s a -> ST s ()) -> v a -> v a
modify change !v = built (size v) (\m -> overwrite m (cells v) >> primCoerce (change m))

freeze, unsafeFreeze :: (PrimMonad m, Vector v a) => Mutable v (PrimState m) a -> m (v a)
freeze m = unsafeIOToPrim (extended 0 m) >>= unsafeFreeze
unsafeFreeze m = return $! frozen m

thaw, unsafeThaw :: (PrimMonad m, Vector v a) => v a -> m (Mutable v (PrimState m) a)
thaw v = unsafeIOToPrim (extended 0 (thawed v))
unsafeThaw !v = return (thawed v)

copy, unsafeCopy :: (PrimMonad m, Vector v a) => Mutable v (PrimState m) a -> v a -> m ()
copy !target !v = if cellCount target /= size v then error "length mismatch" else unsafeCopy target v
unsafeCopy target v = unsafeIOToPrim (overwrite target (thawed v))
