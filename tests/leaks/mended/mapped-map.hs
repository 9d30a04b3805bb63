import qualified Data.IntMap as IntMap

main :: IO ()
main = print (iterate ((+ 1) <$>) (IntMap.fromList [(1, 0), (2, 5 :: Int)]) !! 3000)
