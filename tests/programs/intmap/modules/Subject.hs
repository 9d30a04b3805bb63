module Subject (module Data.IntMap, Table) where

import Data.IntMap

type Table = IntMap Int
