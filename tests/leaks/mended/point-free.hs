-- Counts residues.

import Data.Map (Map)
import qualified Data.Map

residues :: [Int] -> Map Int Int
residues = Data.Map.fromListWith (+) . map (\n -> (n `mod` 3, 1))

main :: IO ()
main = print . residues $ [1 .. 4000]
