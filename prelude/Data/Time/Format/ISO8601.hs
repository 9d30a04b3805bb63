-- | Dates and times in the extended format of ISO 8601.
module Data.Time.Format.ISO8601 (ISO8601, iso8601Show, iso8601ParseM) where

import Data.Time

class (FormatTime t, ParseTime t) => ISO8601 t where
  formatOf :: Maybe t -> String

instance ISO8601 Day where formatOf _ = "%0Y-%m-%d"
instance ISO8601 TimeOfDay where formatOf _ = "%T%Q"
instance ISO8601 TimeZone where formatOf _ = "%Ez"
instance ISO8601 LocalTime where formatOf _ = "%0Y-%m-%dT%T%Q"
instance ISO8601 ZonedTime where formatOf _ = "%0Y-%m-%dT%T%Q%Ez"
instance ISO8601 UTCTime where formatOf _ = "%0Y-%m-%dT%T%QZ"

iso8601Show :: ISO8601 t => t -> String
iso8601Show t = formatTime defaultTimeLocale (formatOf (Just t)) t

iso8601ParseM :: forall m t. (MonadFail m, ISO8601 t) => String -> m t
iso8601ParseM text =
  maybe (fail ("no parse of " ++ show text)) return
    (parseTimeM False defaultTimeLocale (formatOf (Nothing :: Maybe t)) text)
