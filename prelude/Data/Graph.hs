-- | Directed graphs as adjacency arrays, and the algorithms that come from a depth-first search.
module Data.Graph
  ( Graph, Bounds, Edge, Vertex, Table, buildG, graphFromEdges, graphFromEdges'
  , vertices, edges, outdegree, indegree, transposeG
  , dfs, dff, topSort, reverseTopSort, components, scc, bcc, reachable, path
  , SCC (..), stronglyConnComp, stronglyConnCompR, flattenSCC, flattenSCCs
  , Tree (Node), Forest
  ) where

import Control.Monad.ST (ST, runST)
import Data.Array
import Data.Array.ST (STUArray, newArray, readArray, writeArray)
import Data.List (sortBy)
import Data.Maybe (mapMaybe)
import Data.Tree (Forest, Tree (..), flatten)
import Needful.NFData

type Vertex = Int

type Edge = (Vertex, Vertex)

type Bounds = (Vertex, Vertex)

type Table a = Array Vertex a

type Graph = Array Vertex [Vertex]

data SCC vertex = AcyclicSCC vertex | CyclicSCC [vertex]
  deriving (Eq, Show, Read, Functor, Foldable, Traversable)

instance NFData vertex => NFData (SCC vertex) where
  rnf component = rnfElements component

buildG :: Bounds -> [Edge] -> Graph
buildG limits es = accumArray (flip (:)) [] limits es

-- | Numbers the vertices in the order of their keys, and leaves out edges to unknown keys.
graphFromEdges :: Ord key => [(node, key, [key])] -> (Graph, Vertex -> (node, key, [key]), key -> Maybe Vertex)
graphFromEdges entries = (fmap (\(_, _, targets) -> mapMaybe vertexOf targets) table, (table !), vertexOf)
  where
    !sorted = sortBy (\(_, k1, _) (_, k2, _) -> compare k1 k2) entries
    !table = listArray (0, length sorted - 1) sorted
    vertexOf = search table (bounds table)

search :: Ord key => Table (node, key, [key]) -> Bounds -> key -> Maybe Vertex
search table (!low, !high) key
  | low > high = Nothing
  | otherwise = case table ! middle of
      (_, k, _) -> case compare key k of
        LT -> search table (low, middle - 1) key
        GT -> search table (middle + 1, high) key
        EQ -> Just middle
  where
    !middle = (low + high) `div` 2

graphFromEdges' :: Ord key => [(node, key, [key])] -> (Graph, Vertex -> (node, key, [key]))
graphFromEdges' entries = case graphFromEdges entries of (g, entryOf, _) -> (g, entryOf)

vertices :: Graph -> [Vertex]
vertices g = indices g

edges :: Graph -> [Edge]
edges g = [(v, w) | (v, targets) <- assocs g, w <- targets]

reversedEdges :: Graph -> [Edge]
reversedEdges g = [(w, v) | (v, w) <- edges g]

outdegree :: Graph -> Array Vertex Int
outdegree g = fmap length g

indegree :: Graph -> Array Vertex Int
indegree g = outdegree (transposeG g)

transposeG :: Graph -> Graph
transposeG !g = buildG (bounds g) (reversedEdges g)

dfs :: Graph -> [Vertex] -> [Tree Vertex]
dfs !g roots = runST (newArray (bounds g) False >>= \visited -> explore g visited roots)

explore :: Graph -> STUArray s Vertex Bool -> [Vertex] -> ST s [Tree Vertex]
explore _ _ [] = return []
explore g visited (!v : vs) = do
  seen <- readArray visited v
  if seen
    then explore g visited vs
    else do
      writeArray visited v True
      below <- explore g visited (g ! v)
      beside <- explore g visited vs
      return (Node v below : beside)

dff :: Graph -> [Tree Vertex]
dff !g = dfs g (vertices g)

topSort :: Graph -> [Vertex]
topSort g = reverse (reverseTopSort g)

reverseTopSort :: Graph -> [Vertex]
reverseTopSort g = foldr childrenFirst [] (dff g)

childrenFirst :: Tree a -> [a] -> [a]
childrenFirst (Node x ts) rest = foldr childrenFirst (x : rest) ts

components :: Graph -> [Tree Vertex]
components !g = dff (buildG (bounds g) (edges g ++ reversedEdges g))

scc :: Graph -> [Tree Vertex]
scc !g = dfs g (topSort (transposeG g))

reachable :: Graph -> Vertex -> [Vertex]
reachable g v = concatMap flatten (dfs g [v])

path :: Graph -> Vertex -> Vertex -> Bool
path g from to = to `elem` reachable g from

-- | Of a subtree of the search: the earliest arrival that it has an edge to, the vertices of the block that it leaves
-- open, and the closed blocks that hang from that one.
data Block = Block !Int ([Vertex] -> [Vertex]) ([Tree [Vertex]] -> [Tree [Vertex]])

bcc :: Graph -> [Tree [Vertex]]
bcc !g = [close v (block t) | Node v ts <- forest, t <- ts]
  where
    !forest = dff g
    !arrival = array (bounds g) (zip (concatMap flatten forest) [0 .. rangeSize (bounds g)])

    block :: Tree Vertex -> Block
    block (Node v ts) = foldl' (absorb v) (Block (minimum (map (arrival !) (v : g ! v))) (v :) id) (map block ts)

    absorb :: Vertex -> Block -> Block -> Block
    absorb v (Block low open closed) !child@(Block reach more hanging)
      | reach < arrival ! v = Block (min low reach) (open . more) (closed . hanging)
      | otherwise = Block low open (closed . (close v child :))

    close :: Vertex -> Block -> Tree [Vertex]
    close v (Block _ open closed) = Node (v : open []) (closed [])

stronglyConnComp :: Ord key => [(node, key, [key])] -> [SCC node]
stronglyConnComp entries = map (fmap (\(node, _, _) -> node)) (stronglyConnCompR entries)

stronglyConnCompR :: Ord key => [(node, key, [key])] -> [SCC (node, key, [key])]
stronglyConnCompR entries = case graphFromEdges' entries of
  (!g, entryOf) -> map (fmap entryOf . classify g) (scc g)

classify :: Graph -> Tree Vertex -> SCC Vertex
classify g (Node v []) | v `notElem` (g ! v) = AcyclicSCC v
classify _ t = CyclicSCC (flatten t)

flattenSCC :: SCC vertex -> [vertex]
flattenSCC (AcyclicSCC v) = [v]
flattenSCC (CyclicSCC vs) = vs

flattenSCCs :: [SCC vertex] -> [vertex]
flattenSCCs found = concatMap flattenSCC found
