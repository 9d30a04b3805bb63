-- trace: fold (\l x r -> l + x + r) 0 (Node Tip 1 (Node Tip 2 Tip))
-- trace: sum (Node Tip 1 Tip)
data Tree a = Tip | Node (Tree a) a (Tree a) deriving (Show, Foldable)

fold f z Tip = z
fold f z (Node l x r) = f (fold f z l) x (fold f z r)
