-- G and lists define only `compare`, so their lines follow the defaults of base 4.18 and not GHC 9.0.2.
data One = One Int Double deriving (Eq, Ord, Show)
data Three = A | B Double | C Double Double deriving (Eq, Ord, Show)
data Four = D | E | F | G Double deriving (Eq, Ord, Show)
newtype Wrapped = Wrapped Double deriving (Eq, Ord, Show)

table :: (Ord a, Show a) => [a] -> IO ()
table values = sequence_ [print (x, y, [x < y, x <= y, x > y, x >= y], compare x y, max x y) | x <- values, y <- values]

main :: IO ()
main = do
  let numbers = [0 / 0, 1, 2] :: [Double]
  table (map (One 1) numbers)
  table (A : B (0 / 0) : [C x y | x <- take 2 numbers, y <- take 2 numbers])
  table (D : map G numbers)
  table (map Wrapped numbers)
  table (Nothing : map Just numbers)
  table (map (: []) numbers)
  table (zip numbers "abc")
