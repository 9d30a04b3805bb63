-- | The type of Data.ByteString.Builder and its instances.
module Needful.ByteString.Builder (Builder (..), toLazyByteString, stringUtf8) where

import Needful.Base
import Needful.ByteString.Lazy
import Needful.Packed.Block
import qualified Needful.Packed.Builder as Packed
import Needful.Packed.Class
import Needful.Text.Utf8

{-# DISPLAY Builder _ = lazyByteString _ #-}
newtype Builder = Builder (Packed.Builder Octets)
  deriving (Semigroup, Monoid)

toLazyByteString :: Builder -> ByteString
toLazyByteString (Builder b) = ByteString (Packed.built 128 b)

stringUtf8 :: String -> Builder
stringUtf8 s = Builder (Packed.elements (noBytes :: Block Utf8) s)

instance IsString Builder where
  fromString = stringUtf8

instance Show Builder where
  show b = show (toLazyByteString b)
