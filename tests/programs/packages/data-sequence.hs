{-# LANGUAGE RecordWildCards #-}
-- Every function of Data.Sequence, on seeded sequences; what it evaluates; its errors.
import Control.Applicative
import Data.Array (listArray)
import Data.Foldable
import qualified Data.List as List
import Data.Sequence (Seq, (<|), (><), (|>))
import qualified Data.Sequence as S
import Sampling

data Case = Case {k :: Int, a, b :: Seq Int}

instance Seeded Case where
  generate n seed = Case (r `mod` (n + 3) - 1) (foldl grow S.empty xs) (S.fromList (take (r `mod` 23) others))
    where
      r : rs = randoms seed
      (xs, others) = splitAt n (map (`mod` 50) rs)
      grow s x = if even x then x <| s else s |> x

none :: Seq Int
none = S.empty

main :: IO ()
main = do
  check "ends" $ \Case {..} -> (S.viewl a, S.viewr a, S.null a, S.length a, S.singleton k, a >< b, b >< a >< a)
  check "drain" $ \Case {..} -> (List.unfoldr (\s -> case S.viewl s of { x S.:< t -> Just (x, S.reverse t); _ -> Nothing }) a)
  check "build" $ \Case {..} -> let n = length a in (S.fromFunction n (* k), S.replicate n k, S.iterateN n (+ k) 0, S.fromArray (listArray (1, n) [k ..]))
  check "replicateA" $ \Case {..} -> (S.replicateA (length a) ([k], k), S.replicateM 2 [k, 0], S.cycleTaking (3 * k) (k <| b))
  check "unfold" $ \Case {..} -> (S.unfoldr (\n -> if n < k then Just (n, n + 1) else Nothing) 0, S.unfoldl (\n -> if n < k then Just (n + 1, n) else Nothing) 0)
  check "scans" $ \Case {..} -> (S.scanl (-) 0 a, S.scanr (-) 0 a, S.scanl1 (-) (k <| a), S.scanr1 (-) (k <| a))
  check "tails" $ \Case {..} -> (S.tails (S.take 3 a), S.inits (S.take 3 a), fmap sum (S.tails a), fmap sum (S.inits a), S.chunksOf (k + 2) a)
  check "while" $ \Case {..} -> (S.takeWhileL (< 40) a, S.takeWhileR (< 40) a, S.dropWhileL (< 40) a, S.dropWhileR (< 40) a)
  check "span" $ \Case {..} -> (S.spanl (< 40) a, S.spanr (< 40) a, S.breakl (> 40) a, S.breakr (> 40) a, S.partition even a, S.filter odd a)
  check "sort" $ \Case {..} -> (S.sort a, S.sortBy (flip compare) a, S.sortOn even a, S.unstableSort a, S.unstableSortBy compare a, S.unstableSortOn negate a)
  check "index" $ \Case {..} -> (S.lookup k a, a S.!? k, map (S.index a) [0 .. length a - 1])
  check "adjust" $ \Case {..} -> (S.adjust negate k a, S.adjust' negate k a, foldl (\s i -> S.update i i s) a [-1 .. length a])
  check "splitAt" $ \Case {..} -> (S.take k a, S.drop k a, [(length l, sum r, l >< r == a) | i <- [-1 .. length a + 1], let (l, r) = S.splitAt i a])
  check "insertAt" $ \Case {..} -> (S.insertAt k 99 a, S.deleteAt k a)
  check "elemIndex" $ \Case {..} -> let c = fmap (`mod` 5) a in (S.elemIndexL 1 c, S.elemIndexR 1 c, S.elemIndicesL 1 c, S.elemIndicesR 1 c)
  check "findIndex" $ \Case {..} -> (S.findIndexL even a, S.findIndexR even a, S.findIndicesL even a, S.findIndicesR even a)
  check "folds with index" $ \Case {..} -> (S.foldMapWithIndex (\i x -> [i * x]) a, S.foldlWithIndex (\z i x -> i * x - z) 0 a, S.foldrWithIndex (\i x z -> i * x - z) 0 a)
  check "maps" $ \Case {..} -> (S.mapWithIndex (,) a, S.traverseWithIndex (\i x -> ([i], x)) a, S.reverse a, S.intersperse k a)
  check "zips" $ \Case {..} -> (S.zip a b, S.zipWith (-) a b, S.zip3 a b a, S.zipWith3 (,,) b a a, S.zip4 a b a b, S.zipWith4 (,,,) a a a b)
  check "unzip" $ \Case {..} -> (S.unzip (S.zip a b), S.unzipWith (`divMod` 7) a)
  check "instances" $ \Case {..} -> (a == b, compare a b, Just a, read (show a) == a, a <> mempty, k <$ a, a <|> b, toList (S.viewr a))
  check "monad" $ \Case {..} -> (S.fromList [negate, id] <*> a, a >>= \x -> S.replicate (x `mod` 3) x, S.take 2 a *> b)
  check "Foldable" $ \Case {..} -> (sum a, product a, foldr (-) 0 a, foldl (-) 0 a, foldr' (-) 0 a, foldl' (-) 0 a, maximum (k <| a))
  probe "huge replicate" $ S.index (S.replicate (10 ^ 12) 'x' |> 'y') (10 ^ 12)
  probe "huge fromFunction" $ S.index (S.reverse (fmap (+ 1) (S.fromFunction (10 ^ 12) id))) 123456789
  probe "huge cycleTaking" $ S.index (S.cycleTaking (10 ^ 12) (S.fromList "abc")) (10 ^ 11)
  probe "table" $ let t = S.fromFunction 60 (\i -> if i < 2 then i else S.index t (i - 1) + S.index t (i - 2)) in S.index t 59
  probe "adjust" $ length (S.adjust (+ u) 0 (S.singleton 1))
  probe "adjust'" $ length (S.adjust' (+ u) 0 (S.singleton 1))
  probe "lookup" $ fmap (const ()) (S.lookup 0 (S.singleton u))
  probe "index" $ S.index none 5
  probe "replicate" $ S.replicate (-1) 'x'
  probe "fromFunction" $ S.fromFunction (-1) id
  probe "iterateN" $ S.iterateN (-1) id 'x'
  probe "cycleTaking" $ S.cycleTaking 1 none
  probe "chunksOf" $ S.chunksOf 0 (S.singleton 'x')
  probe "scanl1" $ S.scanl1 (+) none
  probe "maximum" $ maximum none
