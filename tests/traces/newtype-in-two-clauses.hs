-- trace: pick 1 (Flag True) 0
-- trace: pick 1 (Flag False) 5
newtype Flag = Flag Bool

pick :: Int -> Flag -> Int -> Int
pick _ (Flag b) 0 = if b then 1 else 2
pick 1 (Flag c) _ = if c then 3 else 4
pick _ _ _ = 5
