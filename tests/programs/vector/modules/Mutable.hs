module Mutable (module Data.Vector.Mutable) where

import Data.Vector.Mutable
