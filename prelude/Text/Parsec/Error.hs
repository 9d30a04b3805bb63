-- | Why a parser failed.
module Text.Parsec.Error
  ( Message (..), messageString, ParseError, errorPos, errorMessages, errorIsUnknown, showErrorMessages
  , newErrorMessage, newErrorUnknown, addErrorMessage, setErrorPos, setErrorMessage, mergeError
  ) where

import Data.List (intercalate, nub, sort)
import Needful.Base (Exception)
import Text.Parsec.Pos

-- | Messages are compared by their kinds alone.
data Message = SysUnExpect !String | UnExpect !String | Expect !String | Message !String

instance Enum Message where
  fromEnum (SysUnExpect _) = 0
  fromEnum (UnExpect _) = 1
  fromEnum (Expect _) = 2
  fromEnum (Message _) = 3
  toEnum _ = error "toEnum is undefined for Message"

instance Eq Message where m == n = fromEnum m == fromEnum n
instance Ord Message where compare m n = compare (fromEnum m) (fromEnum n)

messageString :: Message -> String
messageString (SysUnExpect text) = text
messageString (UnExpect text) = text
messageString (Expect text) = text
messageString (Message text) = text

data ParseError = ParseError !SourcePos [Message]

instance Eq ParseError where
  d == e = errorPos d == errorPos e && map messageString (errorMessages d) == map messageString (errorMessages e)

instance Show ParseError where
  show e = show (errorPos e) ++ ":"
    ++ showErrorMessages "or" "unknown parse error" "expecting" "unexpected" "end of input" (errorMessages e)

instance Exception ParseError

errorPos :: ParseError -> SourcePos
errorPos (ParseError position _) = position

errorMessages :: ParseError -> [Message]
errorMessages (ParseError _ messages) = sort messages

errorIsUnknown :: ParseError -> Bool
errorIsUnknown (ParseError _ messages) = null messages

newErrorUnknown :: SourcePos -> ParseError
newErrorUnknown position = ParseError position []

newErrorMessage :: Message -> SourcePos -> ParseError
newErrorMessage message position = ParseError position [message]

addErrorMessage, setErrorMessage :: Message -> ParseError -> ParseError
addErrorMessage message (ParseError position messages) = ParseError position (message : messages)
setErrorMessage message (ParseError position messages) = ParseError position (message : filter (/= message) messages)

setErrorPos :: SourcePos -> ParseError -> ParseError
setErrorPos position (ParseError _ messages) = ParseError position messages

-- | An error that says something beats one that does not, and then the later beats the earlier.
mergeError :: ParseError -> ParseError -> ParseError
mergeError d@(ParseError here these) e@(ParseError there those) =
  case compare (not (null these), here) (not (null those), there) of
    LT -> e
    GT -> d
    EQ -> ParseError here (these ++ those)

showErrorMessages :: String -> String -> String -> String -> String -> [Message] -> String
showErrorMessages _ unknown _ _ _ [] = unknown
showErrorMessages orWord _ expecting unexpected endOfInput messages =
  concatMap ('\n' :) (distinct [found, listed unexpected (ofKind 1), listed expecting (ofKind 2), listed "" (ofKind 3)])
  where
    ofKind :: Int -> [String]
    ofKind kind = [messageString message | message <- messages, fromEnum message == kind]

    found :: String
    found = case (ofKind 0, ofKind 1) of
      (token : _, []) -> unexpected ++ " " ++ if null token then endOfInput else token
      _ -> ""

    listed :: String -> [String] -> String
    listed heading texts = case distinct texts of
      [] -> ""
      [one] -> unwords (distinct [heading] ++ [one])
      several -> unwords (distinct [heading] ++ [intercalate ", " (init several), orWord, last several])

    distinct :: [String] -> [String]
    distinct texts = nub (filter (not . null) texts)
