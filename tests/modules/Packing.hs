{-# LANGUAGE RecordWildCards #-}
-- The functions that strict and lazy Text and Char8 share. Each suite says which in its `Subject`.
module Packing where

import Data.Char (isAlpha, isSpace)
import Sampling
import qualified Subject as T

data Case = Case {k :: T.Count, c :: Char, a, b :: T.Packed}

-- The text is joined from pieces and then cut, so that it has several chunks or an offset.
instance Seeded Case where
  generate n seed = Case (fromIntegral (r `mod` (n + 3) - 1)) (letter r) (T.drop 1 (joined front)) (joined (take (1 + r `mod` 2) back))
    where
      r : rs = randoms seed
      (front, back) = splitAt (min 24 n + 1) (map letter rs)
      letter x = T.alphabet !! (x `mod` length T.alphabet)
      joined s = if null s then T.empty else T.pack (take 3 s) <> joined (drop 3 s)

step :: Int -> Char -> (Int, Char)
step n x = (n * 3 `mod` 101 + fromEnum x, if even n then x else '_')

packing :: IO ()
packing = do
  check "ends" $ \Case {..} -> (T.uncons a, T.unsnoc a, T.cons c a, T.snoc a c, T.singleton c, T.null a, T.length a)
  check "partial" $ \Case {..} -> map ($ T.snoc a c) [T.head, T.last, T.maximum, T.minimum, T.foldl1 max, T.foldl1' min, T.foldr1 max, (`T.index` (T.length a `div` 2))]
  check "tail" $ \Case {..} -> (T.tail (a <> b), T.init (a <> b), T.reverse a, T.unpack a)
  check "order" $ \Case {..} -> (compare a b, compare a (T.take k a), a == T.pack (T.unpack a), read (show a) == a)
  check "map" $ \Case {..} -> (T.map (max c) a, T.filter isAlpha a, T.partition isAlpha a, T.intersperse c a, T.concatMap (`T.cons` b) a)
  check "join" $ \Case {..} -> (T.concat [a, T.empty, b], T.intercalate b [a, a], T.transpose [a, b, T.empty, a])
  check "fold" $ \Case {..} -> (T.foldl (flip (:)) "" a, T.foldl' (\n -> fst . step n) 0 a, T.foldr (:) "" a, T.any (== c) a, T.all (/= c) a)
  check "scan" $ \Case {..} -> (T.scanl max c a, T.mapAccumL step 0 a, T.mapAccumR step 0 a, T.unfoldr T.uncons a)
  check "cut" $ \Case {..} -> (T.take k a, T.drop k a, T.splitAt k a, T.span isAlpha a, T.break (== c) a, T.takeWhile (/= c) a, T.dropWhile isAlpha a)
  check "group" $ \Case {..} -> (T.group a, T.groupBy (<=) a, T.inits (T.take 5 a), T.tails (T.take 5 a))
  check "lines" $ \Case {..} -> (T.lines a, T.words a, T.unlines [a, b], T.unwords [a, b])
  check "affix" $ \Case {..} -> [(T.isPrefixOf x a, T.isSuffixOf x a, T.stripPrefix x a, T.stripSuffix x a) | x <- [b, T.take k a, T.drop k a]]
  check "search" $ \Case {..} -> (T.elem c a, T.find isSpace a, T.zip a b)
  probe "head" $ T.head T.empty
  probe "last" $ T.last T.empty
  probe "tail" $ T.tail T.empty
  probe "init" $ T.init T.empty
  probe "maximum" $ T.maximum T.empty
  probe "foldl1" $ T.foldl1 const T.empty
  probe "foldr1" $ T.foldr1 const T.empty
  probe "index" $ T.index (T.pack "ab") 3
  probe "negative index" $ T.index (T.pack "ab") (-1)
  probe "foldr stops" $ T.foldr const undefined (T.pack "ab")
