-- | Between lazy ByteString and lazy Text.
module Data.Text.Lazy.Encoding
  ( decodeUtf8, decodeUtf8Lenient, decodeASCII, decodeLatin1, decodeUtf16LE, decodeUtf16BE, decodeUtf32LE, decodeUtf32BE
  , decodeUtf8With, decodeUtf16LEWith, decodeUtf16BEWith, decodeUtf32LEWith, decodeUtf32BEWith, decodeUtf8', encodeUtf8
  , encodeUtf16LE, encodeUtf16BE, encodeUtf32LE, encodeUtf32BE, encodeUtf8Builder
  ) where

import Data.Text.Encoding.Error
import Needful.ByteString.Builder (Builder (..))
import Needful.ByteString.Lazy (ByteString)
import Needful.Packed.Builder (inserted)
import qualified Needful.Packed.Class as Class
import qualified Needful.Text.Encoding as Encoding
import Needful.Text.Lazy (Text)

decodeUtf8, decodeUtf8Lenient, decodeASCII, decodeLatin1, decodeUtf16LE, decodeUtf16BE, decodeUtf32LE, decodeUtf32BE
  :: ByteString -> Text
decodeUtf8 = Encoding.decodeUtf8
decodeUtf8Lenient = Encoding.decodeUtf8Lenient
decodeASCII = Encoding.decodeUtf8
decodeLatin1 = Encoding.decodeLatin1
decodeUtf16LE = Encoding.decodeUtf16LE
decodeUtf16BE = Encoding.decodeUtf16BE
decodeUtf32LE = Encoding.decodeUtf32LE
decodeUtf32BE = Encoding.decodeUtf32BE

decodeUtf8With, decodeUtf16LEWith, decodeUtf16BEWith, decodeUtf32LEWith, decodeUtf32BEWith
  :: OnDecodeError -> ByteString -> Text
decodeUtf8With = Encoding.decodeUtf8With
decodeUtf16LEWith = Encoding.decodeUtf16LEWith
decodeUtf16BEWith = Encoding.decodeUtf16BEWith
decodeUtf32LEWith = Encoding.decodeUtf32LEWith
decodeUtf32BEWith = Encoding.decodeUtf32BEWith

decodeUtf8' :: ByteString -> Either UnicodeException Text
decodeUtf8' = Encoding.decodeUtf8'

encodeUtf8, encodeUtf16LE, encodeUtf16BE, encodeUtf32LE, encodeUtf32BE :: Text -> ByteString
encodeUtf8 = Class.converted
encodeUtf16LE = Encoding.encodeUtf16LE
encodeUtf16BE = Encoding.encodeUtf16BE
encodeUtf32LE = Encoding.encodeUtf32LE
encodeUtf32BE = Encoding.encodeUtf32BE

encodeUtf8Builder :: Text -> Builder
encodeUtf8Builder t = Builder (inserted t)
