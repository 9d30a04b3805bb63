-- | Conversions between mutable and immutable arrays that may share storage. These copy, as GHC's do unoptimised.
module Data.Array.Unsafe (unsafeFreeze, unsafeThaw) where

import Data.Array.IArray
import Data.Array.MArray

unsafeFreeze :: (Ix i, MArray a e m, IArray b e) => a i e -> m (b i e)
unsafeFreeze a = freeze a

unsafeThaw :: (Ix i, IArray a e, MArray b e m) => a i e -> m (b i e)
unsafeThaw a = thaw a
