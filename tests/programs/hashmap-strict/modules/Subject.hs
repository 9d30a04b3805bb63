module Subject (module Data.HashMap.Strict) where

import Data.HashMap.Strict
