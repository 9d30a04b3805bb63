{-# LANGUAGE RecordWildCards #-}
-- Every function of Data.Graph and Data.Tree, on seeded graphs.
import Data.Graph as G
import Data.Tree as T
import Sampling

data Case = Case {g, both :: Graph, keyed :: [(String, Int, [Int])], t :: Tree Int}

instance Seeded Case where
  generate n seed = Case g (buildG (0, n) (es ++ [(w, v) | (v, w) <- es])) keyed (unfoldTree (grow n) 1)
    where
      es = take (n + n `div` 3) [(x `mod` (n + 1), x `div` 64 `mod` (n + 1)) | x <- randoms seed]
      g = buildG (0, n) es
      keyed = [(show v, -v, 7 : [-w | (from, w) <- es, from == v]) | v <- [0 .. n]]

grow :: Int -> Int -> (Int, [Int])
grow limit x = (x, filter (<= limit) [2 * x, 2 * x + 1])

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
