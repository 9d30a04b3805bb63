-- | The names of kinds.
module Needful.Base.Kind where

data Type

data Constraint

data Nat

data Symbol

-- The checker wraps in this class each constraint that is a variable, a call of a family, or quantified.
class AbstractConstraint (c :: Constraint)
