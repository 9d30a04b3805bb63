module Subject (module Data.Vector.Unboxed) where

import Data.Vector.Unboxed
