module Subject (module Data.Map, Table) where

import Data.Map

type Table = Map Int Int
