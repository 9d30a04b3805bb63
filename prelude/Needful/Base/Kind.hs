-- | The names of kinds.
module Needful.Base.Kind where

data Type

data Constraint
