-- | The labels, classes and tables of the tests that passed, and whether they cover what is required.
module Needful.QuickCheck.Statistics
  ( Statistics (..), noStatistics, record, labelLines, tableLines, paragraphs, coverageVerdict
  ) where

import Data.List (intercalate, nub, sortOn)
import qualified Data.Map.Strict as Map
import Data.Map.Strict (Map)
import Needful.QuickCheck.Property
import Numeric (showFFloat)

data Statistics = Statistics
  { passed :: !Int
  , labelCounts :: !(Map [String] Int)
  , classCounts :: !(Map String Int)
  , tableCounts :: !(Map String (Map String Int))
  , required :: !(Map (Maybe String, String) Double)
  }

noStatistics :: Statistics
noStatistics = Statistics 0 Map.empty Map.empty Map.empty Map.empty

record :: [Remark] -> Statistics -> Statistics
record said (Statistics count labels classes tables shares) = Statistics
  (count + 1)
  (Map.insertWith (+) (reverse [text | Label text <- said]) 1 labels)
  (foldl' (\m name -> Map.insertWith (+) name 1 m) classes (nub [name | Class name <- said]))
  (foldl' (\m (table, name) -> tally table name 1 m) tables [(table, name) | TableEntry table name <- said])
  (foldl' (\m (key, share) -> Map.insertWith max key share m) shares [((t, name), share) | Required t name share <- said])

tally :: Ord k => k -> String -> Int -> Map k (Map String Int) -> Map k (Map String Int)
tally key name count m = Map.insertWith (Map.unionWith (+)) key (Map.singleton name count) m

paragraphs :: [[String]] -> [String]
paragraphs parts = intercalate [""] (filter (not . null) parts)

-- | The classes, and then each test's first labels, its second, and so on.
labelLines :: Statistics -> [String]
labelLines stats = paragraphs (map (rows (passed stats)) (classCounts stats : Map.elems byPosition))
  where
    byPosition :: Map Int (Map String Int)
    byPosition = foldr ($) Map.empty [tally at text n | (texts, n) <- Map.toList (labelCounts stats), (at, text) <- zip [0 ..] texts]

tableLines :: Maybe Confidence -> Statistics -> [String]
tableLines confidence stats = paragraphs (map table (Map.toList (tableCounts stats)) ++ [shortfalls])
  where
    table :: (String, Map String Int) -> [String]
    table (name, counts) = (name ++ " (" ++ show (sum counts) ++ " in total):") : rows (sum counts) counts
    shortfalls :: [String]
    shortfalls =
      [ maybe "Only " (\t -> "Table '" ++ t ++ "' had only ") key ++ percent whole (ratio count whole) ++ " " ++ name
          ++ ", but expected " ++ percent whole share
      | need@(Need key name share count whole) <- needs stats
      , maybe (fromIntegral count < share * fromIntegral whole) (`isSurelyShort` need) confidence
      ]

rows :: Int -> Map String Int -> [String]
rows whole counts =
  [ [' ' | ratio n whole < 0.1] ++ percent whole (ratio n whole) ++ " " ++ name
  | (name, n) <- sortOn (negate . snd) (Map.toList counts)
  ]

ratio :: Int -> Int -> Double
ratio count whole = if whole == 0 then 0 else fromIntegral count / fromIntegral whole

-- | With as many places as it takes to tell one test in the whole.
percent :: Int -> Double -> String
percent whole share = showFFloat (Just (max 0 (length (show (whole - 1)) - 2))) (100 * share) "%"

-- | A table and a name, the share that is required, and how many had it out of how many.
data Need = Need (Maybe String) String Double Int Int

needs :: Statistics -> [Need]
needs stats =
  [ Need key name share (Map.findWithDefault 0 name counts) (maybe (passed stats) (const (sum counts)) key)
  | ((key, name), share) <- Map.toList (required stats)
  , let counts = maybe (classCounts stats) (\t -> Map.findWithDefault Map.empty t (tableCounts stats)) key
  ]

-- | Whether every requirement is met, or nothing if more tests are needed to tell.
coverageVerdict :: Confidence -> Statistics -> Maybe Bool
coverageVerdict confidence stats
  | all (\need@(Need _ _ share _ _) -> fst (interval confidence need) >= tolerance confidence * share) (needs stats) = Just True
  | any (isSurelyShort confidence) (needs stats) = Just False
  | otherwise = Nothing

isSurelyShort :: Confidence -> Need -> Bool
isSurelyShort confidence need@(Need _ _ share _ _) = snd (interval confidence need) < share

-- | Wilson's score interval. A table that is still empty has no share of anything.
interval :: Confidence -> Need -> (Double, Double)
interval _ (Need _ _ _ _ 0) = (0, 0)
interval confidence (Need _ _ _ count whole) = (max 0 (centre - spread), centre + spread)
  where
    n, k, z, centre, spread :: Double
    n = fromIntegral whole
    k = fromIntegral count
    z = upperQuantile (0.5 / fromInteger (certainty confidence))
    centre = (k + z * z / 2) / (n + z * z)
    spread = z * sqrt (k * (n - k) / n + z * z / 4) / (n + z * z)

-- | Of the normal distribution, to three places: formula 26.2.23 of Abramowitz and Stegun.
upperQuantile :: Double -> Double
upperQuantile chance =
  let t = sqrt (-2 * log chance)
   in t - (2.515517 + t * (0.802853 + t * 0.010328)) / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)))
