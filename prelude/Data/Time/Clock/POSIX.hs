-- | Seconds since the start of 1970.
module Data.Time.Clock.POSIX
  ( POSIXTime, posixDayLength, posixSecondsToUTCTime, utcTimeToPOSIXSeconds, getPOSIXTime, getCurrentTime
  ) where

import Needful.Time.Clock
