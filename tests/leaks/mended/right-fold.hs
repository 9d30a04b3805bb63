-- | The sum of the cubes.
cubes :: Int -> Int
cubes n = foldr (\x total -> total + x * x * x) 0 [1 .. n]

main :: IO ()
main = print (cubes 4000) >> print (foldr max 0 [1 .. 3000 :: Int])
