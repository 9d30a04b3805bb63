-- | Asking for a garbage collection.
module System.Mem (performGC, performMajorGC, performMinorGC) where

import Needful.Base

performGC, performMajorGC, performMinorGC :: IO ()
performGC = primProcessCollect ()
performMajorGC = performGC
performMinorGC = performGC
