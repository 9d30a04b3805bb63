-- | Failures of input and output.
module Needful.Base.IOError where

type IOError = IOException

{-# DISPLAY IOError UserError [] description Nothing Nothing = userError description #-}
{-# DISPLAY IOError _ _ description _ _ = IOError (opaque description) #-}
data IOException = IOError
  { ioErrorType :: IOErrorType
  , ioErrorLocation :: String
  , ioErrorDescription :: String
  , ioErrorHandle :: Maybe Handle
  , ioErrorFile :: Maybe FilePath
  }
  deriving (Eq)

-- | Up to 'OtherError', the order is that of @FailureKind@ in src/primitives/io/failure.rs.
data IOErrorType
  = AlreadyExists | NoSuchThing | ResourceBusy | ResourceExhausted | EndOfFile | IllegalOperation | PermissionDenied
  | InvalidArgument | InappropriateType | ResourceVanished | UnsatisfiedConstraints | OtherError | UserError
  | UnsupportedOperation
  deriving (Eq, Ord, Enum)

instance Show IOErrorType where
  show AlreadyExists = "already exists"
  show NoSuchThing = "does not exist"
  show ResourceBusy = "resource busy"
  show ResourceExhausted = "resource exhausted"
  show EndOfFile = "end of file"
  show IllegalOperation = "illegal operation"
  show PermissionDenied = "permission denied"
  show InvalidArgument = "invalid argument"
  show InappropriateType = "inappropriate type"
  show ResourceVanished = "resource vanished"
  show UnsatisfiedConstraints = "unsatisfied constraints"
  show OtherError = "failed"
  show UserError = "user error"
  show UnsupportedOperation = "unsupported operation"

instance Show IOException where
  show (IOError kind location description handle file) =
    concatMap (++ ": ") (toList (file <|> fmap show handle) ++ [location | location /= ""])
      ++ show kind
      ++ if null description then "" else " (" ++ description ++ ")"

instance Exception IOException

ioError :: IOError -> IO a
ioError problem = throwIO problem

userError :: String -> IOError
userError description = IOError UserError "" description Nothing Nothing

-- | Fails in the name of the given function.
ioFailure :: IOErrorType -> String -> String -> IO a
ioFailure kind location description = ioError (IOError kind location description Nothing Nothing)

catchIOError :: IO a -> (IOError -> IO a) -> IO a
catchIOError action handler = catch action handler

-- | What a primitive throws: the kind, the handle or -1, the location, the description and any file's name.
hostError :: ((Int, Integer), [String]) -> a
hostError ((kind, number), location : description : names) =
  throw (IOError (toEnum kind) location description handle file)
  where
    handle = if number < 0 then Nothing else fmap (Handle number) file
    file = case names of
      [name] -> Just name
      _ -> Nothing
