-- | The words and layouts that a language has for times.
module Needful.Time.Locale where

import Needful.Time.Clock

data TimeLocale = TimeLocale
  { wDays, months :: [(String, String)]
  , amPm :: (String, String)
  , dateTimeFmt, dateFmt, timeFmt, time12Fmt :: String
  , knownTimeZones :: [TimeZone]
  }
  deriving (Eq, Ord, Show)

defaultTimeLocale :: TimeLocale
defaultTimeLocale = TimeLocale
  { wDays = abbreviated "Sunday Monday Tuesday Wednesday Thursday Friday Saturday"
  , months = abbreviated "January February March April May June July August September October November December"
  , amPm = ("AM", "PM")
  , dateTimeFmt = "%a %b %e %H:%M:%S %Z %Y", dateFmt = "%m/%d/%y", timeFmt = "%H:%M:%S", time12Fmt = "%I:%M:%S %p"
  , knownTimeZones = TimeZone 0 False "UT" : TimeZone 0 False "GMT" : concat
      [[TimeZone (-60 * west) False (c : "ST"), TimeZone (60 - 60 * west) True (c : "DT")]
        | (c, west) <- zip "ECMP" [5 .. 8]]
  }
  where
    abbreviated :: String -> [(String, String)]
    abbreviated names = [(name, take 3 name) | name <- words names]

iso8601DateFormat :: Maybe String -> String
iso8601DateFormat time = "%Y-%m-%d" ++ foldMap ('T' :) time

rfc822DateFormat :: String
rfc822DateFormat = "%a, %_d %b %Y %H:%M:%S %Z"

-- | The format that a letter is short for.
shorthand :: TimeLocale -> Char -> Maybe String
shorthand locale letter = lookup letter
  [ ('c', dateTimeFmt locale), ('x', dateFmt locale), ('X', timeFmt locale), ('r', time12Fmt locale)
  , ('R', "%H:%M"), ('T', "%H:%M:%S"), ('D', "%m/%d/%y"), ('F', "%Y-%m-%d")
  ]

-- | How many digits the number for a letter has, and what makes them up.
numberLayout :: Char -> (Int, Char)
numberLayout letter
  | letter `elem` "ekl" = (2, ' ')
  | letter `elem` "YG" = (4, '0')
  | letter `elem` "uws" = (1, '0')
  | otherwise = (if letter == 'j' then 3 else 2, '0')
