-- | An instance that shows every function alike.
module Text.Show.Functions () where

instance Show (a -> b) where
  show _ = "<function>"
