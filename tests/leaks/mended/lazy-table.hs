import qualified Data.Map as M
table :: M.Map Int Integer
table = M.fromList [(i, f i) | i <- [0..50]] where f i = if i < 2 then 1 else table M.! (i-1) + table M.! (i-2)
count :: M.Map Int Int -> [Int] -> M.Map Int Int
count m [] = m
count m (x:xs) = count (M.alter (Just . maybe 1 (+1)) (x `mod` 3) m) xs
main = print (table M.! 50, count M.empty [1..5000])
