A walk of many steps.

> walk :: Int -> Int
> walk 0 = 0

Each step adds its own length.

> walk n = n + walk (n - 1)

> main :: IO ()
> main = print (walk 4000 + foldl (+) 0 [1 .. 3000])
