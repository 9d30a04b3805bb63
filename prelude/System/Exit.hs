-- | Ending the program.
module System.Exit (ExitCode (ExitSuccess, ExitFailure), exitWith, exitFailure, exitSuccess, die) where

import Needful.Base

exitWith :: ExitCode -> IO a
exitWith (ExitFailure 0) = ioFailure InvalidArgument "exitWith" "ExitFailure 0"
exitWith code = throwIO code

exitFailure, exitSuccess :: IO a
exitFailure = exitWith (ExitFailure 1)
exitSuccess = exitWith ExitSuccess

die :: String -> IO a
die message = hPutStrLn stderr message >> exitFailure
