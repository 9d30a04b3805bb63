-- | Days and the Gregorian calendar.
module Data.Time.Calendar
  ( Day (..), addDays, diffDays, Year, MonthOfYear, DayOfMonth, toGregorian, fromGregorian, fromGregorianValid
  , showGregorian, gregorianMonthLength, isLeapYear, addGregorianMonthsClip, addGregorianMonthsRollOver
  , addGregorianYearsClip, addGregorianYearsRollOver, addGregorianDurationClip, addGregorianDurationRollOver
  , diffGregorianDurationClip, diffGregorianDurationRollOver, CalendarDiffDays (..), calendarDay, calendarWeek
  , calendarMonth, calendarYear, scaleCalendarDiffDays, DayOfWeek (..), dayOfWeek, dayOfWeekDiff
  , firstDayOfWeekOnAfter
  ) where

import Needful.Time.Day
import Needful.Time.Parse ()
