{-# LANGUAGE RecordWildCards #-}
-- Every function of Data.List.Split, on seeded texts and on infinite ones.
import Control.Exception (ErrorCall (..), evaluate, handle)
import qualified Data.List as List
import Data.List.Split

data Case = Case {k :: Int, text :: String}

generate :: Int -> Int -> Case
generate n seed = Case (seed `mod` 4 + 1) (take n ["a,;b," !! (x `mod` 5) | x <- randoms seed])

splitters :: [Splitter Char]
splitters =
  [ first (final (inner (keep base)))
  | base <- [oneOf ",;", onSublist ",;", onSublist ""]
  , keep <- [id, dropDelims, keepDelimsL, keepDelimsR]
  , inner <- [id, condense, dropInnerBlanks]
  , (first, final) <- [(id, dropFinalBlank), (dropInitBlank, id)]
  ]

randoms :: Int -> [Int]
randoms = map (`div` 8) . drop 2 . iterate (\s -> s * 48271 `mod` 2147483647)

-- Prints the answer for one small case, and a checksum of the answers for many.
check :: Show r => String -> (Case -> r) -> IO ()
check name f = putStrLn (name ++ ": " ++ show (f (generate 4 1)) ++ " " ++ show checksum)
  where checksum = List.foldl' (\h c -> (h * 31 + fromEnum c) `mod` 1000003) 0 (concatMap (show . f) cases)

cases :: [Case]
cases = zipWith generate [0, 1, 1, 2, 2, 2, 3, 3, 5, 8, 13, 21] [2 ..]

-- Prints a value, or the first line of the error that it raises.
probe :: Show r => String -> r -> IO ()
probe name r = handle (\(ErrorCall message) -> say message) (evaluate (length (show r)) >> say (show r))
  where say text = putStrLn (name ++ ": " ++ takeWhile (/= '\n') text)

main :: IO ()
main = do
  check "splitOn" $ \Case {..} -> (splitOn "," text, splitOn ",," text, splitOn "" text, splitOneOf ",;" text, splitWhen (< 'a') text)
  check "endBy" $ \Case {..} -> (endBy "," text, endByOneOf ",;" text, wordsBy (< 'a') text, linesBy (< 'a') text)
  check "chunksOf" $ \Case {..} -> (chunksOf k text, splitPlaces [1, k, 0, 3] text, splitPlacesBlanks [1, k, 0, 3] text, chop (splitAt k) text, divvy k 2 text)
  check "starts" $ \Case {..} -> map (`split` text) [startsWith ",", startsWithOneOf ",;", endsWith ",", endsWithOneOf ",;", dropBlanks (whenElt (< 'a')), defaultSplitter]
  check "policies" $ \Case {..} -> map (`split` text) splitters
  probe "infinite" $ take 3 (splitOn ", " (cycle "ab, "))
  probe "infinite piece" $ take 3 (head (splitOn "," (repeat 'a')))
  probe "infinite words" $ take 2 (wordsBy (== ' ') (cycle "a  b "))
  probe "infinite chunks" $ take 2 (chunksOf 2 [1 ..])
  probe "partial" $ take 2 (head (linesBy (== ',') ('a' : 'b' : error "evaluated")))
