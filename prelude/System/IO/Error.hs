-- | Making, classifying and catching IO errors.
module System.IO.Error
  ( IOError, IOErrorType, userError, mkIOError, annotateIOError, ioError, catchIOError, tryIOError, modifyIOError
  , isAlreadyExistsError, isDoesNotExistError, isAlreadyInUseError, isFullError, isEOFError, isIllegalOperation
  , isPermissionError, isUserError, isResourceVanishedError
  , alreadyExistsErrorType, doesNotExistErrorType, alreadyInUseErrorType, fullErrorType, eofErrorType
  , illegalOperationErrorType, permissionErrorType, userErrorType, resourceVanishedErrorType
  , isAlreadyExistsErrorType, isDoesNotExistErrorType, isAlreadyInUseErrorType, isFullErrorType, isEOFErrorType
  , isIllegalOperationErrorType, isPermissionErrorType, isUserErrorType, isResourceVanishedErrorType
  , ioeGetErrorType, ioeGetLocation, ioeGetErrorString, ioeGetHandle, ioeGetFileName
  , ioeSetErrorType, ioeSetLocation, ioeSetErrorString, ioeSetHandle, ioeSetFileName
  ) where

import Needful.Base

mkIOError :: IOErrorType -> String -> Maybe Handle -> Maybe FilePath -> IOError
mkIOError kind location handle file = IOError kind location "" handle file

annotateIOError :: IOError -> String -> Maybe Handle -> Maybe FilePath -> IOError
annotateIOError e location handle file =
  e {ioErrorLocation = location, ioErrorHandle = handle <|> ioErrorHandle e, ioErrorFile = file <|> ioErrorFile e}

tryIOError :: IO a -> IO (Either IOError a)
tryIOError action = fmap Right action `catchIOError` (return . Left)

modifyIOError :: (IOError -> IOError) -> IO a -> IO a
modifyIOError f action = action `catchIOError` (ioError . f)

alreadyExistsErrorType, doesNotExistErrorType, alreadyInUseErrorType, fullErrorType, eofErrorType,
  illegalOperationErrorType, permissionErrorType, userErrorType, resourceVanishedErrorType :: IOErrorType
alreadyExistsErrorType = AlreadyExists
doesNotExistErrorType = NoSuchThing
alreadyInUseErrorType = ResourceBusy
fullErrorType = ResourceExhausted
eofErrorType = EndOfFile
illegalOperationErrorType = IllegalOperation
permissionErrorType = PermissionDenied
userErrorType = UserError
resourceVanishedErrorType = ResourceVanished

isAlreadyExistsErrorType, isDoesNotExistErrorType, isAlreadyInUseErrorType, isFullErrorType, isEOFErrorType,
  isIllegalOperationErrorType, isPermissionErrorType, isUserErrorType, isResourceVanishedErrorType
  :: IOErrorType -> Bool
isAlreadyExistsErrorType kind = kind == AlreadyExists
isDoesNotExistErrorType kind = kind == NoSuchThing
isAlreadyInUseErrorType kind = kind == ResourceBusy
isFullErrorType kind = kind == ResourceExhausted
isEOFErrorType kind = kind == EndOfFile
isIllegalOperationErrorType kind = kind == IllegalOperation
isPermissionErrorType kind = kind == PermissionDenied
isUserErrorType kind = kind == UserError
isResourceVanishedErrorType kind = kind == ResourceVanished

isAlreadyExistsError, isDoesNotExistError, isAlreadyInUseError, isFullError, isEOFError, isIllegalOperation,
  isPermissionError, isUserError, isResourceVanishedError :: IOError -> Bool
isAlreadyExistsError e = ioErrorType e == AlreadyExists
isDoesNotExistError e = ioErrorType e == NoSuchThing
isAlreadyInUseError e = ioErrorType e == ResourceBusy
isFullError e = ioErrorType e == ResourceExhausted
isEOFError e = ioErrorType e == EndOfFile
isIllegalOperation e = ioErrorType e == IllegalOperation
isPermissionError e = ioErrorType e == PermissionDenied
isUserError e = ioErrorType e == UserError
isResourceVanishedError e = ioErrorType e == ResourceVanished

ioeGetErrorType :: IOError -> IOErrorType
ioeGetErrorType e = ioErrorType e

ioeGetLocation, ioeGetErrorString :: IOError -> String
ioeGetLocation e = ioErrorLocation e
ioeGetErrorString e = if isUserError e then ioErrorDescription e else show (ioErrorType e)

ioeGetHandle :: IOError -> Maybe Handle
ioeGetHandle e = ioErrorHandle e

ioeGetFileName :: IOError -> Maybe FilePath
ioeGetFileName e = ioErrorFile e

ioeSetErrorType :: IOError -> IOErrorType -> IOError
ioeSetErrorType e kind = e {ioErrorType = kind}

ioeSetLocation, ioeSetErrorString, ioeSetFileName :: IOError -> String -> IOError
ioeSetLocation e location = e {ioErrorLocation = location}
ioeSetErrorString e description = e {ioErrorDescription = description}
ioeSetFileName e file = e {ioErrorFile = Just file}

ioeSetHandle :: IOError -> Handle -> IOError
ioeSetHandle e handle = e {ioErrorHandle = Just handle}
