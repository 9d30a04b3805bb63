-- | The names of kinds.
module Data.Kind (Type, Constraint) where

import Needful.Base
