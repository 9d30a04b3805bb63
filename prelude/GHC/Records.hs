-- | The class behind OverloadedRecordDot.
module GHC.Records (HasField (..)) where

-- The checker decides it for the fields of a record.
class HasField (x :: k) r a | x r -> a where
  getField :: r -> a
