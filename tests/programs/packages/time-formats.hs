-- The calendar, clocks and formats on days from several centuries.
import Data.Time
import Data.Time.Calendar.OrdinalDate
import Data.Time.Calendar.WeekDate
import Data.Time.Clock.POSIX
import Data.Time.Format.ISO8601
import Digest

days :: [Day]
days = [fromGregorian y m d | y <- [-1, 800, 1900, 2000, 2020, 2021], (m, d) <- [(1, 1), (1, 31), (2, 29), (12, 31)]]

times :: [ZonedTime]
times = zipWith3 (\day s -> ZonedTime (LocalTime day (timeToTimeOfDay s))) days (cycle [0, 3725.5, 43200, 86399.000001, 86400.5])
  (cycle [utc, minutesToTimeZone (-210), TimeZone (-240) True "EDT"])

main :: IO ()
main = do
  digest "names" [(d, toGregorian d, showOrdinalDate d, showWeekDate d, dayOfWeek d, mondayStartWeek d, sundayStartWeek d) | d <- days]
  digest "weeks" [(fromWeekDate y w 1, fromWeekDateValid y w 7, fromMondayStartWeekValid y w 3, fromSundayStartWeek y w 0) | y <- [2015 .. 2021], w <- [0, 1, 52, 53]]
  digest "months" [(addGregorianMonthsClip n d, addGregorianMonthsRollOver n d, addGregorianYearsRollOver n d) | n <- [-13, 1], d <- days]
  digest "durations" [diffGregorianDurationClip d e | d <- drop 17 days, e <- drop 17 days]
  digest "instants" [(t, u, addUTCTime (-1.5) u, utcTimeToPOSIXSeconds u, iso8601Show t, iso8601Show u) | t <- times, let u = zonedTimeToUTC t]
  mapM_ (\m -> digest ('%' : m) [formatTime defaultTimeLocale ('%' : m ++ [c]) t | c <- "%zZcsRTXrPpHkIlMSqQDFxYyCBbmdejfVUWuwaAGgJ", t <- map (times !!) [4, 16, 23]])
    ["", "-", "_", "0", "^", "5", "E"]
  digest "lengths" [formatTime defaultTimeLocale f (t :: NominalDiffTime) | f <- words "%w %d %D %h %H %m %M %s %S %Es %ES %0H:%0M:%0S", t <- [5.25, 700000]]
  mapM_ (\f -> digest f [parseTimeM True defaultTimeLocale f (formatTime defaultTimeLocale f t) :: Maybe UTCTime | t <- drop 14 times])
    ["%F %T%Q %z", "%c", "%s", "%G-W%V-%u", "%Y%j", "%y %U %a", "%-d %B %Y, %l:%M %P", rfc822DateFormat]
  digest "refused" [parseTimeM False defaultTimeLocale "%F %R" s :: Maybe LocalTime | s <- ["2023-02-29 10:00", "2023-2-28 10:00", "2023-02-28 24:00", " 2023-02-28 10:00", "2023-02-28 10:00 ", "2023-02-28   10:00"]]
  print (read "2024-03-01 12:00:00.5 UTC" :: UTCTime, read " 2024-03-01" :: Day, [Saturday .. Tuesday], iso8601ParseM "2024-03-01T01:02:03Z" :: Maybe UTCTime)
  getCurrentTime >>= \now -> print (utctDay now > fromGregorian 2020 1 1)
