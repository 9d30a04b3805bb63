-- | Writing times.
module Needful.Time.Format (FormatTime, formatTime) where

import Data.Fixed
import Data.List (dropWhileEnd)
import Needful.Base (isDigit, toLower, toUpper, (<|>))
import Needful.Time.Clock
import Needful.Time.Day
import Needful.Time.Locale

-- | What stands between the % and the letter: a filler or none, a width, and E for the alternative form.
data Options = Options {locale :: TimeLocale, filler :: Maybe (Maybe Char), width :: Maybe Int, isAlternative :: Bool}

class FormatTime t where
  -- | Nothing if the letter means nothing for the type.
  field :: Options -> Char -> t -> Maybe String

formatTime :: forall t. FormatTime t => TimeLocale -> String -> t -> String
formatTime words' format t = case format of
  '%' : '-' : rest -> specifier (Just Nothing) id rest
  '%' : '_' : rest -> specifier (Just (Just ' ')) id rest
  '%' : '0' : rest -> specifier (Just (Just '0')) id rest
  '%' : '^' : rest -> specifier Nothing (map toUpper) rest
  '%' : '#' : rest -> specifier Nothing (map toLower) rest
  '%' : rest -> specifier Nothing id rest
  c : rest -> c : formatTime words' rest t
  [] -> []
  where
    specifier :: Maybe (Maybe Char) -> (String -> String) -> String -> String
    specifier given recase text = case span isDigit text of
      (digits, 'E' : letter : rest) -> written digits True letter rest
      (digits, letter : rest) | letter /= 'E' -> written digits False letter rest
      _ -> '%' : formatTime words' (drop 1 format) t
      where
        written :: String -> Bool -> Char -> String -> String
        written digits alternative letter rest =
          let options = Options words' given (if null digits then Nothing else Just (read digits)) alternative
              literal = fmap (word options) (lookup letter [('%', "%"), ('t', "\t"), ('n', "\n")])
           in recase (maybe "" id (literal <|> field options letter t)) ++ formatTime words' rest t

-- | Fills to a width. The flag says whether that is done unless the format asks for something else.
fill :: Options -> Bool -> (Int, Char) -> String -> String
fill options isUsual (usualWidth, usualFiller) text = case (filler options, width options) of
  (Just Nothing, _) -> text
  (Nothing, Nothing) | not isUsual -> text
  (given, wanted) ->
    replicate (maybe usualWidth id wanted - length text) (maybe usualFiller (maybe ' ' id) given) ++ text

word :: Options -> String -> String
word options = fill options False (1, ' ')

number :: Options -> Bool -> (Int, Char) -> Integer -> String
number options isUsual layout n = ['-' | n < 0] ++ fill options isUsual layout (show (abs n))

-- | The field of a type that has these numbers and words, and these shorthands.
fieldOf :: FormatTime t => [(Char, Integer)] -> [(Char, String)] -> String -> Options -> Char -> t -> Maybe String
fieldOf numbers names shorthands options letter t
  | letter `elem` shorthands =
      fmap (\format -> word options (formatTime (locale options) format t)) (shorthand (locale options) letter)
  | otherwise = fmap (number options (letter `notElem` "YGCfs") (numberLayout letter)) (lookup letter numbers)
      <|> fmap (word options) (lookup letter names)

instance FormatTime DayOfWeek where
  field options letter day =
    fieldOf [('u', toInteger n), ('w', toInteger (n `mod` 7))] [('A', long), ('a', short)] "" options letter day
    where
      n :: Int
      n = fromEnum day

      long, short :: String
      (long, short) = wDays (locale options) !! (n `mod` 7)

instance FormatTime Day where
  field options letter date =
    fieldOf (years ++ map (fmap toInteger) others) (zip "Bbh" [long, short, short]) "DFx" options letter date
    <|> field options letter (dayOfWeek date)
    where
      year, weekYear :: Year
      month, day, week :: Int
      (year, month, day) = toGregorian date
      (weekYear, week, _) = toWeekDate date

      long, short :: String
      (long, short) = months (locale options) !! (month - 1)

      years :: [(Char, Integer)]
      years = zip "YyCGgf" (concat [[y, y `mod` 100, y `div` 100] | y <- [year, weekYear]])

      others :: [(Char, Int)]
      others = zip "mdejVUW"
        [month, day, day, snd (toOrdinalDate date), week, fst (sundayStartWeek date), fst (mondayStartWeek date)]

instance FormatTime TimeOfDay where
  field options letter time@(TimeOfDay hour minute seconds) = case letter of
    'q' -> Just (decimals options True seconds)
    'Q' -> Just (dotted (decimals options False seconds))
    _ -> fieldOf (zip "HkIlMS" (map toInteger [hour, hour, onDial, onDial, minute, floor seconds]))
      [('p', half), ('P', map toLower half)] "RTXr" options letter time
    where
      onDial :: Int
      onDial = (hour - 1) `mod` 12 + 1

      half :: String
      half = (if hour < 12 then fst else snd) (amPm (locale options))

-- | The digits after the point. The flag is as for 'fill'.
decimals :: Options -> Bool -> Pico -> String
decimals options isUsual x = reverse (fill options isUsual (12, '0') (reverse digits))
  where
    digits :: String
    digits =
      dropWhileEnd (== '0') (take (maybe 12 id (width options)) (drop 1 (dropWhile (/= '.') (showFixed False x))))

dotted :: String -> String
dotted digits = ['.' | not (null digits)] ++ digits

instance FormatTime TimeZone where
  field options letter (TimeZone minutes _ name) = case letter of
    'Z' | name /= "" -> Just (word options name)
    _ | letter `elem` "zZ" -> Just ((if minutes < 0 then '-' else '+') : offset (divMod (abs minutes) 60))
    _ -> Nothing
    where
      offset :: (Int, Int) -> String
      offset (hours, rest)
        | isAlternative options = fill options True (5, '0') (show hours ++ ":" ++ padded '0' 2 rest)
        | otherwise = fill options True (4, '0') (show (100 * hours + rest))

instance FormatTime LocalTime where
  field options letter t@(LocalTime day time) =
    fieldOf [] [] "c" options letter t <|> field options letter day <|> field options letter time

instance FormatTime ZonedTime where
  field options letter t@(ZonedTime local zone) =
    fieldOf [('s', floor (utcTimeToPOSIXSeconds (zonedTimeToUTC t)))] [] "c" options letter t
      <|> field options letter local <|> field options letter zone

instance FormatTime UTCTime where field options letter t = field options letter (utcToZonedTime utc t)
instance FormatTime DiffTime where field options letter (DiffTime seconds) = duration options letter seconds
instance FormatTime NominalDiffTime where
  field options letter (NominalDiffTime seconds) = duration options letter seconds

instance FormatTime CalendarDiffDays where
  field options letter t
    | letter `elem` "ybBwdD" = field options letter (calendarTimeDays t)
    | otherwise = Nothing

instance FormatTime CalendarDiffTime where
  field options letter (CalendarDiffTime n seconds) =
    counted options letter [('y', n `quot` 12), ('b', n), ('B', n `rem` 12)] <|> field options letter seconds

-- | A small letter counts whole units, and a capital those within the next larger unit.
duration :: Options -> Char -> Pico -> Maybe String
duration options letter seconds
  | isAlternative options && letter == 's' = Just (exact seconds 1)
  | isAlternative options && letter == 'S' = Just (exact (seconds - fromInteger (60 * units 60)) 2)
  | otherwise = counted options letter $ zip "wdDhHmMsS"
      [units 604800, units 86400, units 86400 `rem` 7, units 3600, units 3600 `rem` 24, units 60, units 60 `rem` 60,
        units 1, units 1 `rem` 60]
  where
    units :: Integer -> Integer
    units size = truncate seconds `quot` size

    exact :: Pico -> Int -> String
    exact x digits =
      ['-' | x < 0] ++ fill options {width = Nothing} False (digits, '0') (show (truncate (abs x) :: Integer))
      ++ dotted (decimals options False x)

counted :: Options -> Char -> [(Char, Integer)] -> Maybe String
counted options letter counts =
  fmap (number options False (if letter `elem` "BHMS" then 2 else 1, '0')) (lookup letter counts)
