module Subject (module Data.Map.Strict, Table) where

import Data.Map.Strict

type Table = Map Int Int
