-- Strict and StrictData give one answer under every strategy.
{-# LANGUAGE Strict #-}
data Mean = Mean Int Int

mean :: [Int] -> Int
mean = go (Mean 0 0)
  where
    go (Mean total count) [] = let answer = total `div` count in answer
    go (Mean total count) (x : xs) = go (Mean (total + x) (count + 1)) xs

main :: IO ()
main = print (mean [1 .. 99])
