module Half where

half :: Int -> Int
half = \case n -> n `div` 2
