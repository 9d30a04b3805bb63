-- Bird's repmin: one pass replaces every leaf by the least, which that same pass is still finding.
data Tree = Leaf Int | Fork Tree Tree
  deriving Show

repmin :: Tree -> Tree
repmin tree = result
  where (result, least) = walk tree least

walk :: Tree -> Int -> (Tree, Int)
walk (Leaf n) m = (Leaf m, n)
walk (Fork l r) m = (Fork l' r', min a b)
  where (l', a) = walk l m
        (r', b) = walk r m

main :: IO ()
main = print (repmin (Fork (Leaf 3) (Fork (Leaf 1) (Leaf 2))))
