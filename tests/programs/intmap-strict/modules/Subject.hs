module Subject (module Data.IntMap.Strict, Table) where

import Data.IntMap.Strict

type Table = IntMap Int
