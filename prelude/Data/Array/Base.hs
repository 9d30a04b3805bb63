-- | Arrays by offset from 0 in place of index. An offset out of range is still an error.
module Data.Array.Base
  ( numElements, unsafeAt, getNumElements, unsafeRead, unsafeWrite
  , module Data.Array.ST
  , module Data.Array.Unboxed
  , module Data.Array.Unsafe
  ) where

import Data.Array.ST
import Data.Array.Unboxed
import Data.Array.Unsafe
import Needful.Array.Immutable (numElements, unsafeAt)
import Needful.Array.Mutable (getNumElements, unsafeRead, unsafeWrite)
