{-# LANGUAGE BangPatterns #-}
-- trace: describe (userError "full")
-- trace: named stdout
import System.IO

describe !problem = const "failed" problem

named !handle = const "a handle" handle
