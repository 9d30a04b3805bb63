-- | The program's arguments and environment variables.
module System.Environment
  ( getArgs, getProgName, getExecutablePath, withArgs, withProgName
  , getEnv, lookupEnv, setEnv, unsetEnv, getEnvironment
  ) where

import Needful.Base

getArgs :: IO [String]
getArgs = fmap (drop 1) (primProcessArguments ())

-- | The source file stands for the executable.
getExecutablePath :: IO FilePath
getExecutablePath = fmap (concat . take 1) (primProcessArguments ())

getProgName :: IO String
getProgName = fmap (reverse . takeWhile (/= '/') . reverse) getExecutablePath

withArgs :: [String] -> IO a -> IO a
withArgs arguments action = getExecutablePath >>= \name -> withCommand (name : arguments) action

withProgName :: String -> IO a -> IO a
withProgName name action = getArgs >>= \arguments -> withCommand (name : arguments) action

withCommand :: [String] -> IO a -> IO a
withCommand command action = bracket (primProcessArguments ()) set (\_ -> set command >> action)
  where
    set :: [String] -> IO ()
    set texts =
      primProcessSetArguments (foldr (\text !rest -> let !ready = evaluatedText text in ready : rest) [] texts)

getEnvironment :: IO [(String, String)]
getEnvironment = primProcessEnvironment ()

lookupEnv :: String -> IO (Maybe String)
lookupEnv name = fmap (lookup name) getEnvironment

getEnv :: String -> IO String
getEnv name = lookupEnv name >>= maybe (ioError missing) return
  where
    missing = IOError NoSuchThing "getEnv" "no environment variable" Nothing (Just name)

-- | Empty content removes the variable.
setEnv :: String -> String -> IO ()
setEnv name content
  | null name || '=' `elem` name = ioFailure InvalidArgument "setEnv" "Invalid argument"
  | otherwise = primProcessSetVariable (evaluatedText name) (evaluatedText content)

unsetEnv :: String -> IO ()
unsetEnv name = setEnv name ""
