module Mutable (module Data.Vector.Unboxed.Mutable) where

import Data.Vector.Unboxed.Mutable
