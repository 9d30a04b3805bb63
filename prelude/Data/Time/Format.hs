-- | Writing and reading times.
module Data.Time.Format
  ( FormatTime, formatTime, ParseTime, parseTimeM, parseTimeOrError, readSTime, readPTime, TimeLocale (..)
  , defaultTimeLocale, iso8601DateFormat, rfc822DateFormat
  ) where

import Needful.Time.Format
import Needful.Time.Locale
import Needful.Time.Parse
