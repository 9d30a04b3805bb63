-- Trees that share their parts, and a circular program.
data Tree = Leaf Int | Node Tree Tree
  deriving Show

-- 2^n leaves in n + 1 nodes.
full :: Int -> Tree
full 0 = Leaf 1
full n = Node half half
  where half = full (n - 1)

size :: Tree -> Int
size (Leaf _) = 1
size (Node l r) = size l + size r

small :: Tree
small = Node (Leaf 3) (Node (Leaf 1) (Leaf 2))

-- Replaces every leaf by the least, in one pass: the pass is given its own result.
repmin :: Tree -> Tree
repmin tree = copy
  where (copy, least) = walk least tree

walk :: Int -> Tree -> (Tree, Int)
walk m (Leaf n) = (Leaf m, n)
walk m (Node l r) = (Node l' r', min a b)
  where (l', a) = walk m l
        (r', b) = walk m r
