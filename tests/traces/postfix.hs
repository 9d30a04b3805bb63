-- trace: (3 !) + 1
-- trace: let twice = \n -> n + n in (2 `twice`)
(!) :: Int -> Int
(!) n = n * (n - 1)
