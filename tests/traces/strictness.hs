-- trace: foldl' (+) 0 [1,2]
-- trace: fst (first (Pair (1 + 1) (2 + 2)))
-- trace: let x = 1 + 2 in x `seq` (x, x)
-- trace: let x = 1 + 2 in x `seq` (x, x) @ -s name
-- trace: (const 0) $! 1 + 2
-- trace: second (single True ++ [False])
second (_ : (!x) : _) = x

single :: forall a. a -> [a]
single x = [x :: a]

data Pair = Pair !Int Int

first (Pair a b) = (a, b)
