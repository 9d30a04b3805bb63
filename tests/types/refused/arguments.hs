area :: Int -> Int -> Int
area w h = w * h
a = area 1 2 3
-- ===
main = putStrLn "Total: " ++ show 3
-- ===
main = putStrLn show 3
-- ===
f :: Int -> Int
f x = 2 x
-- ===
f :: Int -> Int
f x = x (x + 1)
-- ===
f :: Int -> Int
f x y = x + y
-- ===
f :: Int -> Int -> Int
f x = x + 1
-- ===
total :: [Int] -> Int
total xs = foldr (+) xs
-- ===
main = print (max 1)
-- ===
f :: Int -> Int
f x = abs -1
-- ===
fac :: Int -> Int
fac 0 = 1
fac n = n * fac n-1 2
-- ===
f :: [Int] -> Int
f xs = sum . map abs xs
-- ===
add :: Int -> Int -> Int
add x y = x + y
three = add (1, 2)
-- ===
data Tree = Leaf | Node Tree Int Tree
t :: Tree
t = Node Leaf 1
-- ===
shout :: String -> IO ()
shout s = putStrLn $ length s
-- ===
main = do
  putStrLn
  putStrLn "a"
-- ===
n = not @Int True
