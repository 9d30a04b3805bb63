-- | Walking several vectors side by side.
module Needful.Vector.Zip where

import Needful.Vector.Access (take)
import Needful.Vector.Class
import Needful.Vector.Transform (map)
import Prelude hiding (map, take)

izipWith :: (Vector v a, Vector v b, Vector v c) => (Int -> a -> b -> c) -> v a -> v b -> v c
izipWith f !as !bs =
  built n (\m -> upTo n (\i -> withElement as i (\a -> withElement bs i (\b -> writeAt m i (f i a b)))))
  where
    n :: Int
    !n = min (size as) (size bs)

zipWith :: (Vector v a, Vector v b, Vector v c) => (a -> b -> c) -> v a -> v b -> v c
zipWith f !as !bs =
  let !n = min (size as) (size bs)
   in built n (\m -> upTo n (\i -> withElement as i (\a -> withElement bs i (\b -> writeAt m i (f a b)))))

zip :: (Vector v a, Vector v b, Vector v (a, b)) => v a -> v b -> v (a, b)
zip as bs = zipWith (,) as bs

unzip :: (Vector v a, Vector v b, Vector v (a, b)) => v (a, b) -> (v a, v b)
unzip v = (map (\(a, _) -> a) v, map (\(_, b) -> b) v)

izipWith3 :: (Vector v a, Vector v b, Vector v c, Vector v d) => (Int -> a -> b -> c -> d) -> v a -> v b -> v c -> v d
izipWith3 combine as bs !cs =
  izipWith (\i a b -> withElement cs i (combine i a b)) (take (size cs) as) bs

zipWith3 :: (Vector v a, Vector v b, Vector v c, Vector v d) => (a -> b -> c -> d) -> v a -> v b -> v c -> v d
zipWith3 combine as bs cs = izipWith3 (\_ -> combine) as bs cs

zip3 :: (Vector v a, Vector v b, Vector v c, Vector v (a, b, c)) => v a -> v b -> v c -> v (a, b, c)
zip3 as bs cs = zipWith3 (,,) as bs cs

unzip3 :: (Vector v a, Vector v b, Vector v c, Vector v (a, b, c)) => v (a, b, c) -> (v a, v b, v c)
unzip3 v = (map (\(a, _, _) -> a) v, map (\(_, b, _) -> b) v, map (\(_, _, c) -> c) v)

izipWith4
  :: (Vector v a, Vector v b, Vector v c, Vector v d, Vector v e) => (Int -> a -> b -> c -> d -> e) -> v a -> v b -> v c
  -> v d -> v e
izipWith4 combine as bs cs !ds =
  izipWith3 (\i a b c -> withElement ds i (combine i a b c)) (take (size ds) as) bs cs

zipWith4
  :: (Vector v a, Vector v b, Vector v c, Vector v d, Vector v e) => (a -> b -> c -> d -> e) -> v a -> v b -> v c -> v d
  -> v e
zipWith4 combine as bs cs ds = izipWith4 (\_ -> combine) as bs cs ds

zip4
  :: (Vector v a, Vector v b, Vector v c, Vector v d, Vector v (a, b, c, d)) => v a -> v b -> v c -> v d
  -> v (a, b, c, d)
zip4 as bs cs ds = zipWith4 (,,,) as bs cs ds

unzip4
  :: (Vector v a, Vector v b, Vector v c, Vector v d, Vector v (a, b, c, d)) => v (a, b, c, d) -> (v a, v b, v c, v d)
unzip4 v =
  ( map (\(a, _, _, _) -> a) v, map (\(_, b, _, _) -> b) v, map (\(_, _, c, _) -> c) v
  , map (\(_, _, _, d) -> d) v
  )

izipWith5
  :: (Vector v a, Vector v b, Vector v c, Vector v d, Vector v e, Vector v f) => (Int -> a -> b -> c -> d -> e -> f)
  -> v a -> v b -> v c -> v d -> v e -> v f
izipWith5 combine as bs cs ds !es =
  izipWith4 (\i a b c d -> withElement es i (combine i a b c d)) (take (size es) as) bs cs ds

zipWith5
  :: (Vector v a, Vector v b, Vector v c, Vector v d, Vector v e, Vector v f) => (a -> b -> c -> d -> e -> f) -> v a
  -> v b -> v c -> v d -> v e -> v f
zipWith5 combine as bs cs ds es = izipWith5 (\_ -> combine) as bs cs ds es

zip5
  :: (Vector v a, Vector v b, Vector v c, Vector v d, Vector v e, Vector v (a, b, c, d, e)) => v a -> v b -> v c -> v d
  -> v e -> v (a, b, c, d, e)
zip5 as bs cs ds es = zipWith5 (,,,,) as bs cs ds es

unzip5
  :: (Vector v a, Vector v b, Vector v c, Vector v d, Vector v e, Vector v (a, b, c, d, e)) => v (a, b, c, d, e)
  -> (v a, v b, v c, v d, v e)
unzip5 v =
  ( map (\(a, _, _, _, _) -> a) v, map (\(_, b, _, _, _) -> b) v, map (\(_, _, c, _, _) -> c) v
  , map (\(_, _, _, d, _) -> d) v, map (\(_, _, _, _, e) -> e) v
  )

izipWith6
  :: (Vector v a, Vector v b, Vector v c, Vector v d, Vector v e, Vector v f, Vector v g) => (Int -> a -> b -> c -> d
  -> e -> f -> g) -> v a -> v b -> v c -> v d -> v e -> v f -> v g
izipWith6 combine as bs cs ds es !fs =
  izipWith5 (\i a b c d e -> withElement fs i (combine i a b c d e)) (take (size fs) as) bs cs ds es

zipWith6
  :: (Vector v a, Vector v b, Vector v c, Vector v d, Vector v e, Vector v f, Vector v g) => (a -> b -> c -> d -> e -> f
  -> g) -> v a -> v b -> v c -> v d -> v e -> v f -> v g
zipWith6 combine as bs cs ds es fs = izipWith6 (\_ -> combine) as bs cs ds es fs

zip6
  :: (Vector v a, Vector v b, Vector v c, Vector v d, Vector v e, Vector v f, Vector v (a, b, c, d, e, f)) => v a -> v b
  -> v c -> v d -> v e -> v f -> v (a, b, c, d, e, f)
zip6 as bs cs ds es fs = zipWith6 (,,,,,) as bs cs ds es fs

unzip6
  :: (Vector v a, Vector v b, Vector v c, Vector v d, Vector v e, Vector v f, Vector v (a, b, c, d, e, f))
  => v (a, b, c, d, e, f) -> (v a, v b, v c, v d, v e, v f)
unzip6 v =
  ( map (\(a, _, _, _, _, _) -> a) v, map (\(_, b, _, _, _, _) -> b) v, map (\(_, _, c, _, _, _) -> c) v
  , map (\(_, _, _, d, _, _) -> d) v, map (\(_, _, _, _, e, _) -> e) v, map (\(_, _, _, _, _, f) -> f) v
  )

izipWithM :: (Monad m, Vector v a, Vector v b, Vector v c) => (Int -> a -> b -> m c) -> v a -> v b -> m (v c)
izipWithM f !as !bs = collected (min (size as) (size bs)) (\i -> withElement as i (\a -> withElement bs i (f i a)))

zipWithM :: (Monad m, Vector v a, Vector v b, Vector v c) => (a -> b -> m c) -> v a -> v b -> m (v c)
zipWithM f as bs = izipWithM (\_ -> f) as bs

izipWithM_ :: (Monad m, Vector v a, Vector v b) => (Int -> a -> b -> m c) -> v a -> v b -> m ()
izipWithM_ f !as !bs = upTo (min (size as) (size bs)) (\i -> withElement as i (\a -> withElement bs i (f i a)))

zipWithM_ :: (Monad m, Vector v a, Vector v b) => (a -> b -> m c) -> v a -> v b -> m ()
zipWithM_ f as bs = izipWithM_ (\_ -> f) as bs
