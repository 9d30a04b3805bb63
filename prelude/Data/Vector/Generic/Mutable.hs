-- | Mutable vectors of any kind.
module Data.Vector.Generic.Mutable (MVector, PrimMonad, PrimState, RealWorld, module Needful.Vector.Mutable) where

import Needful.Base (RealWorld)
import Needful.PrimMonad
import Needful.Vector.Class
import Needful.Vector.Mutable
import Prelude ()
