-- | The processor time that the program has used, in picoseconds.
module System.CPUTime (getCPUTime, cpuTimePrecision) where

import Needful.Base

getCPUTime :: IO Integer
getCPUTime = fmap (* cpuTimePrecision) (primProcessTime ())

-- | The host counts nanoseconds.
cpuTimePrecision :: Integer
cpuTimePrecision = 1000
