-- | What to do with bytes that are not text.
module Data.Text.Encoding.Error
  ( UnicodeException (..), OnError, OnDecodeError, OnEncodeError, lenientDecode, strictDecode, strictEncode, ignore
  , replace
  ) where

import Data.Word (Word8)
import Needful.Base
import Needful.NFData
import Numeric (showHex)

type OnError a b = String -> Maybe a -> Maybe b

type OnDecodeError = OnError Word8 Char

type OnEncodeError = OnError Char Word8

data UnicodeException = DecodeError String (Maybe Word8) | EncodeError String (Maybe Char)
  deriving (Eq)

instance Show UnicodeException where
  show (DecodeError cause (Just byte)) = "Cannot decode byte '\\x" ++ showHex byte ("': " ++ cause)
  show (DecodeError cause Nothing) = "Cannot decode input: " ++ cause
  show (EncodeError cause (Just c)) = "Cannot encode character '\\x" ++ showHex (ord c) ("': " ++ cause)
  show (EncodeError cause Nothing) = "Cannot encode input: " ++ cause

instance Exception UnicodeException

instance NFData UnicodeException where
  rnf problem = length (show problem) `seq` ()

strictDecode, lenientDecode :: OnDecodeError
strictDecode cause byte = throw (DecodeError cause byte)
lenientDecode _ _ = Just '\xfffd'

strictEncode :: OnEncodeError
strictEncode cause c = throw (EncodeError cause c)

ignore :: OnError a b
ignore _ _ = Nothing

replace :: b -> OnError a b
replace substitute _ _ = Just substitute
