-- | Vectors of any kind.
module Data.Vector.Generic
  ( Vector, Mutable
  , module Needful.Vector.Access
  , module Needful.Vector.Build
  , module Needful.Vector.Fold
  , module Needful.Vector.Transform
  , module Needful.Vector.Zip
  ) where

import Needful.Vector.Access
import Needful.Vector.Build
import Needful.Vector.Class
import Needful.Vector.Fold
import Needful.Vector.Transform
import Needful.Vector.Zip
import Prelude ()
