import qualified Data.List as L

main :: IO ()
main = print $ L.foldl' (\p x -> (fst p + x, snd p * 3 `mod` 7)) (0, 1 :: Int) [1 .. 4000 :: Int]
