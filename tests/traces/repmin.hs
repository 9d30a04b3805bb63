-- trace: repmin (Fork (Leaf 2) (Leaf 1))
data Tree = Leaf Int | Fork Tree Tree deriving Show

repmin t = result
  where (result, least) = walk t least

walk (Leaf n) m = (Leaf m, n)
walk (Fork l r) m = (Fork l' r', min a b)
  where (l', a) = walk l m
        (r', b) = walk r m
