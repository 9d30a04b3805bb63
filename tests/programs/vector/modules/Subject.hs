module Subject (module Data.Vector) where

import Data.Vector
