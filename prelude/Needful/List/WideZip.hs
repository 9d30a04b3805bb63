-- | Zips of four to seven lists.
{-# STEPPED #-}
module Needful.List.WideZip where

zip4 :: [a] -> [b] -> [c] -> [d] -> [(a, b, c, d)]
zip4 = zipWith4 (,,,)

zipWith4 :: (a -> b -> c -> d -> r) -> [a] -> [b] -> [c] -> [d] -> [r]
zipWith4 k (a:as) (b:bs) (c:cs) (d:ds) = k a b c d : zipWith4 k as bs cs ds
zipWith4 _ _ _ _ _ = []

unzip4 :: [(a, b, c, d)] -> ([a], [b], [c], [d])
unzip4 [] = ([], [], [], [])
unzip4 ((a, b, c, d):ts) = (a:as, b:bs, c:cs, d:ds)
  where (as, bs, cs, ds) = unzip4 ts

zip5 :: [a] -> [b] -> [c] -> [d] -> [e] -> [(a, b, c, d, e)]
zip5 = zipWith5 (,,,,)

zipWith5 :: (a -> b -> c -> d -> e -> r) -> [a] -> [b] -> [c] -> [d] -> [e] -> [r]
zipWith5 k (a:as) (b:bs) (c:cs) (d:ds) (e:es) = k a b c d e : zipWith5 k as bs cs ds es
zipWith5 _ _ _ _ _ _ = []

unzip5 :: [(a, b, c, d, e)] -> ([a], [b], [c], [d], [e])
unzip5 [] = ([], [], [], [], [])
unzip5 ((a, b, c, d, e):ts) = (a:as, b:bs, c:cs, d:ds, e:es)
  where (as, bs, cs, ds, es) = unzip5 ts

zip6 :: [a] -> [b] -> [c] -> [d] -> [e] -> [f] -> [(a, b, c, d, e, f)]
zip6 = zipWith6 (,,,,,)

zipWith6 :: (a -> b -> c -> d -> e -> f -> r) -> [a] -> [b] -> [c] -> [d] -> [e] -> [f] -> [r]
zipWith6 k (a:as) (b:bs) (c:cs) (d:ds) (e:es) (f:fs) = k a b c d e f : zipWith6 k as bs cs ds es fs
zipWith6 _ _ _ _ _ _ _ = []

unzip6 :: [(a, b, c, d, e, f)] -> ([a], [b], [c], [d], [e], [f])
unzip6 [] = ([], [], [], [], [], [])
unzip6 ((a, b, c, d, e, f):ts) = (a:as, b:bs, c:cs, d:ds, e:es, f:fs)
  where (as, bs, cs, ds, es, fs) = unzip6 ts

zip7 :: [a] -> [b] -> [c] -> [d] -> [e] -> [f] -> [g] -> [(a, b, c, d, e, f, g)]
zip7 = zipWith7 (,,,,,,)

zipWith7 :: (a -> b -> c -> d -> e -> f -> g -> r) -> [a] -> [b] -> [c] -> [d] -> [e] -> [f] -> [g] -> [r]
zipWith7 k (a:as) (b:bs) (c:cs) (d:ds) (e:es) (f:fs) (g:gs) = k a b c d e f g : zipWith7 k as bs cs ds es fs gs
zipWith7 _ _ _ _ _ _ _ _ = []

unzip7 :: [(a, b, c, d, e, f, g)] -> ([a], [b], [c], [d], [e], [f], [g])
unzip7 [] = ([], [], [], [], [], [], [])
unzip7 ((a, b, c, d, e, f, g):ts) = (a:as, b:bs, c:cs, d:ds, e:es, f:fs, g:gs)
  where (as, bs, cs, ds, es, fs, gs) = unzip7 ts
