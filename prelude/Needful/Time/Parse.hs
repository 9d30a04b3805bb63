-- | Reading times.
module Needful.Time.Parse (ParseTime, parseTimeM, parseTimeOrError, readSTime, readPTime) where

import Control.Monad (guard, msum)
import Data.Fixed
import Needful.Base (isAlpha, isDigit, isSpace, toUpper)
import Needful.Time.Clock
import Needful.Time.Day
import Needful.Time.Locale
import Text.ParserCombinators.ReadP

-- | What a letter of the format matched. A name is given as its number, under the letter for that.
data Field = Number Char Integer | Fraction Pico | Offset Int | Named TimeZone

class ParseTime t where
  -- | From the fields, the last first.
  assemble :: [Field] -> Maybe t

  -- | Whether the letters count lengths of time.
  isDuration :: Maybe t -> Bool
  isDuration _ = False

-- | The flag allows white space around the text.
parseTimeM :: (MonadFail m, ParseTime t) => Bool -> TimeLocale -> String -> String -> m t
parseTimeM allowsSpace locale format text = only (fail . ("parseTimeM: " ++)) return allowsSpace locale format text

parseTimeOrError :: ParseTime t => Bool -> TimeLocale -> String -> String -> t
parseTimeOrError = only (error . ("parseTimeOrError: " ++)) id

only :: ParseTime t => (String -> a) -> (t -> a) -> Bool -> TimeLocale -> String -> String -> a
only failure success allowsSpace locale format text =
  case [t | (t, rest) <- readSTime allowsSpace locale format text, all (\c -> allowsSpace && isSpace c) rest] of
    [t] -> success t
    [] -> failure ("no parse of " ++ show text)
    _ -> failure ("multiple parses of " ++ show text)

readSTime :: ParseTime t => Bool -> TimeLocale -> String -> ReadS t
readSTime allowsSpace locale format = readP_to_S (readPTime allowsSpace locale format)

readPTime :: forall t. ParseTime t => Bool -> TimeLocale -> String -> ReadP t
readPTime True locale format = (skipSpaces >> readPTime False locale format) <++ readPTime False locale format
readPTime False locale format =
  fields (isDuration (Nothing :: Maybe t)) locale format >>= maybe pfail return . assemble . reverse

fields :: Bool -> TimeLocale -> String -> ReadP [Field]
fields counts locale format = case format of
  '%' : modifier : rest@(_ : _) | modifier `elem` "-_0" -> specifier (Just modifier) rest
  '%' : rest@(_ : _) -> specifier Nothing rest
  c : rest
    | isSpace c ->
        satisfy isSpace >> (if any isSpace (take 1 rest) then return () else skipSpaces) >> fields counts locale rest
    | otherwise -> anyCase [c] >> fields counts locale rest
  [] -> return []
  where
    specifier :: Maybe Char -> String -> ReadP [Field]
    specifier _ ('E' : letter : rest) | counts && letter `elem` "sS" = specifier Nothing (letter : "%Q" ++ rest)
    specifier modifier ('E' : rest@(_ : _)) = specifier modifier rest
    specifier modifier ~(letter : rest)
      | letter == '%' = char '%' >> fields counts locale rest
      | counts && letter /= 'Q' =
          liftA2 (\n -> (Number letter n :)) (signed (wholeNumber '-' 0)) (fields counts locale rest)
      | Just longhand <- shorthand locale letter = fields counts locale (longhand ++ rest)
      | otherwise = liftA2 (:) (field locale modifier letter) (fields counts locale rest)

anyCase :: String -> ReadP String
anyCase wanted = mapM (\c -> satisfy (\found -> toUpper found == toUpper c)) wanted

signed :: ReadP Integer -> ReadP Integer
signed p = option id (negate <$ char '-') <*> p

-- | With zeros as its filler, a number has exactly so many digits.
wholeNumber :: Char -> Int -> ReadP Integer
wholeNumber '0' size = fmap read (count size (satisfy isDigit))
wholeNumber '-' _ = fmap read (many1 (satisfy isDigit))
wholeNumber _ size = skipSpaces >> wholeNumber '-' size

field :: TimeLocale -> Maybe Char -> Char -> ReadP Field
field locale modifier letter
  | letter == 'B' = among 'm' 1 (map fst (months locale))
  | letter `elem` "bh" = among 'm' 1 (map snd (months locale))
  | letter == 'A' = among 'w' 0 (map fst (wDays locale))
  | letter == 'a' = among 'w' 0 (map snd (wDays locale))
  | letter `elem` "pP" = among 'p' 0 [fst (amPm locale), snd (amPm locale)]
  | letter == 'q' = fmap fraction (if modifier == Just '-' then many1 (satisfy isDigit) else count 12 (satisfy isDigit))
  | letter == 'Q' = fmap fraction ((char '.' >> munch isDigit) <++ return "")
  | letter == 'z' = offset
  | letter == 'Z' = offset <++
      (munch1 isAlpha >>= maybe pfail (return . Named) . zoneNamed locale . map toUpper) <++ return (Number 'Z' 0)
  | letter == 's' = fmap (Number letter) (signed (fmap read (munch1 isDigit)))
  | letter `elem` "YGCf" = fmap (Number letter) (signed (wholeNumber (maybe '_' id modifier) size))
  | letter `elem` "ygmdejVUWuwHkIlMS" = fmap (Number (sameAs letter)) (wholeNumber (maybe usualFiller id modifier) size)
  | otherwise = pfail
  where
    size :: Int
    usualFiller :: Char
    (size, usualFiller) = numberLayout letter

    sameAs :: Char -> Char
    sameAs c = maybe c id (lookup c (zip "ekl" "dHI"))

    among :: Char -> Integer -> [String] -> ReadP Field
    among key first names = choice [Number key n <$ anyCase name | (n, name) <- zip [first .. 12] names]

    fraction :: String -> Field
    fraction digits = Fraction (MkFixed (read (take 12 (digits ++ replicate 12 '0'))))

    offset :: ReadP Field
    offset = do
      direction <- (1 <$ char '+') +++ (-1 <$ char '-')
      hours <- wholeNumber '0' 2 <* optional (char ':')
      fmap (\minutes -> Offset (fromInteger (direction * (60 * hours + minutes)))) (wholeNumber '0' 2)

-- | One that the locale knows, a military letter, or UTC.
zoneNamed :: TimeLocale -> String -> Maybe TimeZone
zoneNamed locale name = msum [Just zone | zone <- knownTimeZones locale ++ utc : military, timeZoneName zone == name]
  where
    military :: [TimeZone]
    military = [TimeZone (60 * hours) False [c] | (c, hours) <- zip "YXWVUTSRQPONZABCDEFGHIKLM" [-12 .. 12]]

-- | The last number under any of these letters.
given :: String -> [Field] -> Maybe Integer
given letters found = msum [Just n | Number letter n <- found, letter `elem` letters]

-- | The same, which must be in range, or the least in the range if there is none.
bounded :: String -> (Int, Int) -> [Field] -> Maybe Int
bounded letters (least, most) found = case given letters found of
  Just n -> fromInteger n <$ guard (toInteger least <= n && n <= toInteger most)
  Nothing -> Just least

partOfSecond :: [Field] -> Pico
partOfSecond found = sum (take 1 [x | Fraction x <- found])

instance ParseTime Day where
  assemble found = case [letter | Number letter _ <- reverse found, letter `elem` "mjVUW"] of
    'j' : _ -> bounded "j" (1, 366) found >>= fromOrdinalDateValid year
    'V' : _ -> inWeek "V" (1, 53) fromWeekDateValid (\day -> (day + 6) `mod` 7 + 1)
    'W' : _ -> inWeek "W" (0, 53) fromMondayStartWeekValid (\day -> (day + 6) `mod` 7 + 1)
    'U' : _ -> inWeek "U" (0, 53) fromSundayStartWeekValid (`mod` 7)
    _ -> bounded "m" (1, 12) found >>= \month -> bounded "d" (1, 31) found >>= fromGregorianValid year month
    where
      year, inCentury :: Integer
      inCentury = maybe 70 (`mod` 100) (given "YGyg" found)
      year = inCentury + 100 * maybe (if inCentury >= 69 then 19 else 20) id
        (msum [Just (if letter `elem` "YG" then n `div` 100 else n) | Number letter n <- found, letter `elem` "YGCf"])

      inWeek :: String -> (Int, Int) -> (Year -> Int -> Int -> Maybe Day) -> (Int -> Int) -> Maybe Day
      inWeek letter range make numbered = do
        week <- bounded letter range found
        day <- if null (given "uw" found) then Just 4 else bounded "uw" (0, 7) found
        make year week (numbered day)

instance ParseTime TimeOfDay where
  assemble found = do
    onClock <- if null (given "I" found) then bounded "H" (0, 23) found else bounded "I" (1, 12) found
    minute <- bounded "M" (0, 59) found
    second <- bounded "S" (0, 60) found
    let hour = maybe onClock (\half -> onClock `mod` 12 + 12 * fromInteger half) (given "p" found)
    return (TimeOfDay hour minute (fromIntegral second + partOfSecond found))

instance ParseTime TimeZone where
  assemble found = Just (foldr adjust (minutesToTimeZone 0) found)
    where
      adjust :: Field -> TimeZone -> TimeZone
      adjust (Offset minutes) zone = zone {timeZoneMinutes = minutes}
      adjust (Named zone) _ = zone
      adjust _ zone = zone

instance ParseTime LocalTime where assemble found = liftA2 LocalTime (assemble found) (assemble found)
instance ParseTime UTCTime where assemble found = fmap zonedTimeToUTC (assemble found)

instance ParseTime ZonedTime where
  assemble found = assemble found >>= \zone -> case given "s" found of
    Just n -> Just (utcToZonedTime zone (posixSecondsToUTCTime (NominalDiffTime (fromInteger n + partOfSecond found))))
    Nothing -> fmap (`ZonedTime` zone) (assemble found)

-- | The sum of the numbers, each times the size of its unit.
total :: [(Char, Integer)] -> [Field] -> Integer
total sizes found = sum [n * size | Number letter n <- found, Just size <- [lookup letter sizes]]

seconds :: [Field] -> Pico
seconds found = case total (zip "wdDhHmMsS" [604800, 86400, 86400, 3600, 3600, 60, 60, 1, 1]) found of
  whole -> fromInteger whole + (if whole < 0 then negate else id) (partOfSecond found)

instance ParseTime NominalDiffTime where
  assemble found = Just (NominalDiffTime (seconds found))
  isDuration _ = True

instance ParseTime DiffTime where
  assemble found = Just (DiffTime (seconds found))
  isDuration _ = True

readsAs :: ParseTime t => String -> ReadS t
readsAs format = readParen False (readSTime True defaultTimeLocale format)

instance Read Day where readsPrec _ = readsAs "%Y-%m-%d"
instance Read TimeOfDay where readsPrec _ = readsAs "%H:%M:%S%Q"
instance Read LocalTime where readsPrec _ = readsAs "%Y-%m-%d %H:%M:%S%Q"
instance Read TimeZone where readsPrec _ = readsAs "%Z"
instance Read UTCTime where readsPrec p text = [(zonedTimeToUTC t, rest) | (t, rest) <- readsPrec p text]

instance Read ZonedTime where
  readsPrec p text = [(ZonedTime t zone, rest) | (t, after) <- readsPrec p text, (zone, rest) <- readsPrec p after]
