{-# LANGUAGE RecordWildCards #-}
-- The functions that boxed and unboxed vectors share. Each suite says which in its `Subject`.
module Vectors where

import Control.Exception
import Control.Monad.ST
import Control.Monad.State (evalStateT, get, modify)
import Data.List (isInfixOf)
import Data.Ord (comparing)
import qualified Mutable as M
import Sampling
import qualified Subject as V

data Case = Case {k :: Int, a, b, is :: V.Vector Int}

-- The first vector is a slice, and is not empty.
instance Seeded Case where
  generate n seed = Case (r `mod` (n + 3) - 1) a (V.fromList (take (r `mod` 7) back)) (V.fromList (map (`mod` V.length a) (take 4 rs)))
    where
      r : rs = randoms seed
      (front, back) = splitAt (min 12 n + 2) (map (`mod` 9) rs)
      a = V.drop 1 (V.fromList front)

half :: Int -> Maybe Int
half x = if even x then Just (x `div` 2) else Nothing

logged :: Int -> ([Int], Int)
logged x = ([x], x + 1)

-- Versions differ in what they put before the message.
failsWith :: String -> a -> IO ()
failsWith message x = handle (\(ErrorCall text) -> print (message, message `isInfixOf` text)) (evaluate x >> putStrLn "no error")

vectors :: IO ()
vectors = do
  check "access" $ \Case {..} -> (a V.!? k, V.head a, V.last a, V.uncons b, V.unsnoc b, V.null b, V.indexM a 0 :: [Int])
  check "parts" $ \Case {..} -> (V.take k a, V.drop k a, V.splitAt k a, V.init a, V.tail a, V.slice 1 (V.length a - 1) a, V.span even a, V.break (> 6) a)
  check "build" $ \Case {..} -> let n = min 9 k in [V.replicate n 7, V.generate n (^ 2), V.iterateN n (* 2) 1, V.enumFromN 3 n, V.enumFromStepN 0 (-2) n, V.enumFromTo 1 n, V.enumFromThenTo n (n - 2) 0, V.fromListN n [5 ..], V.unfoldrN n (\s -> Just (s, s + 3)) 0, V.unfoldr (fmap (\x -> (x, x)) . half) 96, V.constructN (max 0 n) ((+ 1) . V.sum), V.constructrN (max 0 n) ((+ 1) . V.sum)]
  check "join" $ \Case {..} -> (V.cons k a, V.snoc a k, a V.++ b, V.concat [b, V.empty, a], V.force a, V.concatMap (`V.replicate` k) b, V.reverse a)
  check "update" $ \Case {..} -> (a V.// zip (V.toList is) [20 ..], V.update a (V.zip is b), V.update_ a is b, V.accum (-) a (zip (V.toList is) [1 ..]), V.accumulate (+) a (V.zip is b), V.accumulate_ (*) a is b, V.backpermute a is)
  check "map" $ \Case {..} -> (V.map even a, V.imap (,) b, V.indexed b, V.mapMaybe half a, V.imapMaybe (\i -> half . (+ i)) a, V.filter odd a, V.ifilter (<) a, V.uniq a)
  check "partition" $ \Case {..} -> (V.partition even a, V.partitionWith (\x -> if x > 4 then Left x else Right (odd x)) a)
  check "zip" $ \Case {..} -> (V.zipWith (-) a b, V.izipWith (,,) a b, V.unzip (V.drop 1 (V.zip a b)), V.unzip3 (V.zip3 is a b), V.zip6 a b a a is a, V.zipWithM (\x y -> logged (x - y)) a b)
  check "search" $ \Case {..} -> (V.elem k a, V.find (> k) a, V.findIndex odd a, V.findIndices odd a, V.elemIndex k a, V.all even b, V.any even b, compare a b, a == V.force a, read (show a) == a)
  check "fold" $ \Case {..} -> (V.foldl (-) k a, V.foldl' (-) k a, V.foldr (-) k a, V.foldr' (-) k a, V.foldl1 (-) a, V.foldr1' (-) a, V.ifoldr (\i x r -> i * x - r) 0 a, V.foldMap show a, V.sum a, V.product b)
  check "extremes" $ \Case {..} -> (V.maximum a, V.minimum a, V.maxIndex a, V.minIndex a, V.minimumBy (comparing even) a, V.maximumBy (comparing even) a, V.maxIndexBy (comparing even) a)
  check "scan" $ \Case {..} -> [f (-) k b | f <- [V.scanl, V.scanl', V.prescanl, V.postscanl', V.scanr, V.scanr', V.prescanr', V.postscanr]] ++ [V.scanl1 (-) a, V.scanr1' (-) a, V.iscanl (\i s x -> i + s - x) 0 b, V.iscanr (\i x s -> i + s - x) 0 b]
  check "monadic" $ \Case {..} -> (V.mapM logged a, V.imapM_ (\i x -> logged (i * x)) a, V.foldM (\s -> logged . (+ s)) 0 a, V.filterM (\x -> ([x], odd x)) a, V.generateM 3 logged, V.iterateNM 3 logged k, V.replicateM 2 [0, k])
  check "mutate" $ \Case {..} -> V.modify (\m -> M.swap m 0 (M.length m - 1) >> M.modify m (+ k) 0 >> M.exchange m 0 9 >>= M.set (M.drop 3 m)) a
  check "move" $ \Case {..} -> [V.modify (\m -> M.move (M.tail m) (M.init m)) a, V.modify (\m -> M.move (M.init m) (M.tail m)) a]
  check "grow" $ \Case {..} -> V.create (V.thaw a >>= \m -> M.grow m (V.length b) >>= \more -> V.copy (M.drop (V.length a) more) b >> return more)
  check "permute" $ \Case {..} -> runST (V.thaw a >>= \m -> (,,) <$> M.nextPermutation m <*> V.freeze m <*> M.ifoldr' (\i x r -> i * x - r) 0 m)
  check "overlap" $ \Case {..} -> runST (V.thaw a >>= \m -> M.clone m >>= \copy -> return (M.overlaps m copy, M.overlaps (M.take k m) (M.drop 2 m)))
  print (V.toList (V.modify (\m -> M.move (M.drop 3 m) (M.take 297 m)) (V.enumFromN (0 :: Int) 300)) == [0, 1, 2] ++ [0 .. 296])
  m <- M.replicate 3 'a'
  evalStateT (modify succ >> get >>= M.write m 1) 'x'
  V.freeze m >>= print
  failsWith "index out of bounds (3,3)" (V.fromList "abc" V.! 3)
  failsWith "index out of bounds (-1,0)" (V.last (V.fromList ""))
  failsWith "invalid slice (2,2,3)" (V.slice 2 2 (V.fromList "abc"))
  failsWith "index out of bounds (1,1)" (V.modify (\n -> M.write (M.take 1 n) 1 'x') (V.fromList "abc"))
  failsWith "empty stream" (V.maximum (V.fromList ""))
  probe "evaluates" $ V.length (V.force (V.fromList [u, 1]))
