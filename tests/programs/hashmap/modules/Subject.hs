module Subject (module Data.HashMap.Lazy) where

import Data.HashMap.Lazy
