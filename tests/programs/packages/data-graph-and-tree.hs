{-# LANGUAGE RecordWildCards #-}
-- Every function of Data.Graph and Data.Tree, on seeded graphs.
import Control.Exception (ErrorCall (..), evaluate, handle)
import Data.Graph as G
import qualified Data.List as List
import Data.Tree as T

data Case = Case {g, both :: Graph, keyed :: [(String, Int, [Int])], t :: Tree Int}

generate :: Int -> Int -> Case
generate n seed = Case g (buildG (0, n) (es ++ [(w, v) | (v, w) <- es])) keyed (unfoldTree (grow n) 1)
  where
    es = take (n + n `div` 3) [(x `mod` (n + 1), x `div` 64 `mod` (n + 1)) | x <- randoms seed]
    g = buildG (0, n) es
    keyed = [(show v, -v, 7 : [-w | (from, w) <- es, from == v]) | v <- [0 .. n]]

grow :: Int -> Int -> (Int, [Int])
grow limit x = (x, filter (<= limit) [2 * x, 2 * x + 1])

randoms :: Int -> [Int]
randoms = map (`div` 8) . drop 2 . iterate (\s -> s * 48271 `mod` 2147483647)

-- Prints the answer for one small case, and a checksum of the answers for many.
check :: Show r => String -> (Case -> r) -> IO ()
check name f = putStrLn (name ++ ": " ++ show (f (generate 4 1)) ++ " " ++ show checksum)
  where checksum = List.foldl' (\h c -> (h * 31 + fromEnum c) `mod` 1000003) 0 (concatMap (show . f) cases)

cases :: [Case]
cases = zipWith generate [0, 1, 2, 3, 5, 8, 9, 13, 21, 40] [2 ..]

-- Prints a value, or the first line of the error that it raises.
probe :: Show r => String -> r -> IO ()
probe name r = handle (\(ErrorCall message) -> say message) (evaluate (length (show r)) >> say (show r))
  where say text = putStrLn (name ++ ": " ++ takeWhile (/= '\n') text)

main :: IO ()
main = do
  check "edges" $ \Case {..} -> (vertices g, G.edges g, outdegree g, indegree g, transposeG g)
  check "search" $ \Case {..} -> (dfs g [0], map flatten (dff g), reachable g 0, map (path g 0) (vertices g))
  check "topSort" $ \Case {..} -> (topSort g, reverseTopSort g)
  check "components" $ \Case {..} -> (map flatten (components g), map flatten (scc g))
  check "bcc" $ \Case {..} -> bcc both
  check "stronglyConnComp" $ \Case {..} -> (stronglyConnComp keyed, flattenSCCs (stronglyConnCompR keyed))
  check "graphFromEdges" $ \Case {..} -> let (h, entry, vertex) = graphFromEdges keyed in (h, entry 0, map vertex [-3 .. 1], fst (graphFromEdges' keyed))
  check "tree" $ \Case {..} -> (t, flatten t, levels t, foldTree (\x xs -> x + 2 * sum xs) t, read (show t) == t)
  check "draw" $ \Case {..} -> (drawTree (fmap (\x -> show x ++ "\n.") t), drawForest (map (fmap show) (dff g)))
  check "unfoldM" $ \Case {..} -> let step x = ([x], grow (length t) x) in (fst (unfoldTreeM step 1), unfoldTreeM_BF step 1, fst (unfoldForestM step [2, 3]), unfoldForestM_BF step [2, 3] == (fst (unfoldForestM_BF step [2, 3]), unfoldForest (grow (length t)) [2, 3]))
  check "instances" $ \Case {..} -> (flatten (Node id [pure negate] <*> t), flatten (t >>= \x -> Node x [pure 0]), sum t, fst (traverse (\x -> ([x], x)) t))
  probe "infinite" $ take 3 (levels (unfoldTree (grow maxBound) 1))
