-- | Days by the weeks of ISO 8601.
module Data.Time.Calendar.WeekDate (toWeekDate, fromWeekDate, fromWeekDateValid, showWeekDate) where

import Needful.Time.Day
