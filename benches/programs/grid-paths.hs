-- Stresses Data.Set and Data.Map with tuple keys: Dijkstra's algorithm over a grid.
module Main where

import Data.List (foldl')
import qualified Data.Map.Strict as Map
import qualified Data.Set as Set

type Square = (Int, Int)

side :: Int
side = 220

cost :: Square -> Int
cost (x, y) = (x * x * 7 + y * 13 + x * y) `mod` 9 + 1

neighbours :: Square -> [Square]
neighbours (x, y) = [(a, b) | (a, b) <- [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)], inside a, inside b]
  where
    inside :: Int -> Bool
    inside i = i >= 0 && i < side

distances :: Set.Set (Int, Square) -> Map.Map Square Int -> Map.Map Square Int
distances queue settled = case Set.minView queue of
  Nothing -> settled
  Just ((d, square), rest)
    | square `Map.member` settled -> distances rest settled
    | otherwise -> distances (foldl' (\q s -> Set.insert (d + cost s, s) q) rest (neighbours square))
                             (Map.insert square d settled)

main :: IO ()
main = do
  let found = distances (Set.singleton (0, (0, 0))) Map.empty
  print (found Map.! (side - 1, side - 1), sum (Map.elems found))
