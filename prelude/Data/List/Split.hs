-- | Splitting lists at delimiters, or into pieces of given lengths.
module Data.List.Split
  ( splitOn, splitOneOf, splitWhen, endBy, endByOneOf, wordsBy, linesBy
  , chunksOf, splitPlaces, splitPlacesBlanks, chop, divvy
  , Splitter, defaultSplitter, split, oneOf, onSublist, whenElt
  , dropDelims, keepDelimsL, keepDelimsR, condense, dropInitBlank, dropFinalBlank, dropInnerBlanks, dropBlanks
  , startsWith, startsWithOneOf, endsWith, endsWithOneOf
  , sepBy, sepByOneOf, unintercalate, splitEvery, chunk
  ) where

data Splitter a = Splitter
  { delimiter :: [a -> Bool]
  , delimiters :: Delimiters
  , adjacent :: Adjacent
  , keepsFirstBlank :: Bool
  , keepsLastBlank :: Bool
  }

data Delimiters = Dropped | Separate | JoinedToNext | JoinedToPrevious

-- | What becomes of two delimiters with nothing between them.
data Adjacent = BlankBetween | NothingBetween | Condensed

data Piece a = Text [a] | Delimiter [a]

-- | The text up to the first delimiter and, if there is one, the list from it and the list after it.
breakAt :: [a -> Bool] -> [a] -> ([a], Maybe ([a], [a]))
breakAt _ [] = ([], Nothing)
breakAt tests !xs@(x : rest) = case afterMatch tests xs of
  Just after -> ([], Just (xs, after))
  Nothing -> let (text, found) = breakAt tests rest in (x : text, found)

afterMatch :: [a -> Bool] -> [a] -> Maybe [a]
afterMatch [] xs = Just xs
afterMatch (test : tests) (x : xs) | test x = afterMatch tests xs
afterMatch _ _ = Nothing

-- | Texts and delimiters by turns, with a text at each end. The empty delimiter comes before each element.
pieces :: [a -> Bool] -> [a] -> [Piece a]
pieces [] xs = Text [] : concatMap (\x -> [Delimiter [], Text [x]]) xs
pieces tests xs = case breakAt tests xs of
  (text, found) -> Text text : case found of
    Just (from, after) -> Delimiter (take (length tests) from) : pieces tests after
    Nothing -> []

split :: Splitter a -> [a] -> [[a]]
split !how xs =
  map contents (trimLast (trimFirst (place (delimiters how) (meet (adjacent how) (pieces (delimiter how) xs)))))
  where
    trimFirst, trimLast :: [Piece b] -> [Piece b]
    trimFirst ps = if keepsFirstBlank how then ps else withoutFirstBlank ps
    trimLast ps = if keepsLastBlank how then ps else withoutLastBlank ps

contents :: Piece a -> [a]
contents (Text xs) = xs
contents (Delimiter xs) = xs

meet :: Adjacent -> [Piece a] -> [Piece a]
meet BlankBetween ps = ps
meet NothingBetween (Delimiter d : Text [] : rest@(_ : _)) = Delimiter d : meet NothingBetween rest
meet Condensed (Delimiter d : rest) =
  let (more, after) = delimiterRun rest in Delimiter (d ++ more) : meet Condensed after
meet policy (p : ps) = p : meet policy ps
meet _ [] = []

delimiterRun :: [Piece a] -> ([a], [Piece a])
delimiterRun (Text [] : Delimiter d : rest) = let (more, after) = delimiterRun rest in (d ++ more, after)
delimiterRun ps = ([], ps)

place :: Delimiters -> [Piece a] -> [Piece a]
place Separate ps = ps
place Dropped ps = [Text xs | Text xs <- ps]
place JoinedToNext (Delimiter d : Text xs : rest) = Text (d ++ xs) : place JoinedToNext rest
place JoinedToPrevious (Text xs : rest) = Text (xs ++ following) : place JoinedToPrevious after
  where
    (following, after) = case rest of
      Delimiter d : others -> (d, others)
      _ -> ([], rest)
place policy (p : ps) = p : place policy ps
place _ [] = []

withoutFirstBlank :: [Piece a] -> [Piece a]
withoutFirstBlank (Text [] : ps) = ps
withoutFirstBlank ps = ps

withoutLastBlank :: [Piece a] -> [Piece a]
withoutLastBlank [] = []
withoutLastBlank [Text []] = []
withoutLastBlank (p : ps) = p : withoutLastBlank ps

defaultSplitter :: Splitter a
defaultSplitter = whenElt (const False)

matching :: [a -> Bool] -> Splitter a
matching tests = Splitter tests Separate BlankBetween True True

oneOf :: Eq a => [a] -> Splitter a
oneOf choices = whenElt (`elem` choices)

onSublist :: Eq a => [a] -> Splitter a
onSublist sublist = matching (map (==) sublist)

whenElt :: (a -> Bool) -> Splitter a
whenElt p = matching [p]

dropDelims :: Splitter a -> Splitter a
dropDelims how = how {delimiters = Dropped}

keepDelimsL :: Splitter a -> Splitter a
keepDelimsL how = how {delimiters = JoinedToNext}

keepDelimsR :: Splitter a -> Splitter a
keepDelimsR how = how {delimiters = JoinedToPrevious}

condense :: Splitter a -> Splitter a
condense how = how {adjacent = Condensed}

dropInitBlank :: Splitter a -> Splitter a
dropInitBlank how = how {keepsFirstBlank = False}

dropFinalBlank :: Splitter a -> Splitter a
dropFinalBlank how = how {keepsLastBlank = False}

dropInnerBlanks :: Splitter a -> Splitter a
dropInnerBlanks how = how {adjacent = NothingBetween}

dropBlanks :: Splitter a -> Splitter a
dropBlanks how = dropInitBlank (dropFinalBlank (condense how))

startsWith :: Eq a => [a] -> Splitter a
startsWith sublist = dropInitBlank (keepDelimsL (onSublist sublist))

startsWithOneOf :: Eq a => [a] -> Splitter a
startsWithOneOf choices = dropInitBlank (keepDelimsL (oneOf choices))

endsWith :: Eq a => [a] -> Splitter a
endsWith sublist = dropFinalBlank (keepDelimsR (onSublist sublist))

endsWithOneOf :: Eq a => [a] -> Splitter a
endsWithOneOf choices = dropFinalBlank (keepDelimsR (oneOf choices))

splitOn :: Eq a => [a] -> [a] -> [[a]]
splitOn sublist xs = split (dropDelims (onSublist sublist)) xs

splitOneOf :: Eq a => [a] -> [a] -> [[a]]
splitOneOf choices xs = split (dropDelims (oneOf choices)) xs

splitWhen :: (a -> Bool) -> [a] -> [[a]]
splitWhen p xs = split (dropDelims (whenElt p)) xs

endBy :: Eq a => [a] -> [a] -> [[a]]
endBy sublist xs = split (dropFinalBlank (dropDelims (onSublist sublist))) xs

endByOneOf :: Eq a => [a] -> [a] -> [[a]]
endByOneOf choices xs = linesBy (`elem` choices) xs

wordsBy :: (a -> Bool) -> [a] -> [[a]]
wordsBy p xs = filter (not . null) (splitWhen p xs)

linesBy :: (a -> Bool) -> [a] -> [[a]]
linesBy p xs = split (dropFinalBlank (dropDelims (whenElt p))) xs

chunksOf :: Int -> [a] -> [[a]]
chunksOf _ [] = []
chunksOf n !xs = take n xs : chunksOf n (drop n xs)

splitPlaces :: Integral n => [n] -> [a] -> [[a]]
splitPlaces [] _ = []
splitPlaces _ [] = []
splitPlaces (n : ns) !xs = take (fromIntegral n) xs : splitPlaces ns (drop (fromIntegral n) xs)

splitPlacesBlanks :: Integral n => [n] -> [a] -> [[a]]
splitPlacesBlanks [] _ = []
splitPlacesBlanks (n : ns) xs = let (piece, rest) = splitAt (fromIntegral n) xs in piece : splitPlacesBlanks ns rest

chop :: ([a] -> (b, [a])) -> [a] -> [b]
chop _ [] = []
chop f !xs = let (y, rest) = f xs in y : chop f rest

divvy :: Int -> Int -> [a] -> [[a]]
divvy n step xs = filter (\window -> length window == n) (chop (\rest -> (take n rest, drop step rest)) xs)

sepBy :: Eq a => [a] -> [a] -> [[a]]
sepBy sublist xs = splitOn sublist xs

sepByOneOf :: Eq a => [a] -> [a] -> [[a]]
sepByOneOf choices xs = splitOneOf choices xs

unintercalate :: Eq a => [a] -> [a] -> [[a]]
unintercalate sublist xs = splitOn sublist xs

splitEvery :: Int -> [a] -> [[a]]
splitEvery n xs = chunksOf n xs

chunk :: Int -> [a] -> [[a]]
chunk n xs = chunksOf n xs
