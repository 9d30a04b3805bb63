-- | Building lazy Text from pieces, with appends that take constant time.
module Data.Text.Lazy.Builder
  ( Builder, toLazyText, toLazyTextWith, singleton, fromText, fromLazyText, fromString, flush
  ) where

import qualified Needful.Base as Base
import Needful.Packed.Block (noBytes)
import qualified Needful.Packed.Builder as Packed
import Needful.Packed.Class (Block)
import Needful.Text.Builder
import qualified Needful.Text.Lazy as Lazy
import Needful.Text.Type (Text)
import Needful.Text.Utf8 (Utf8)

toLazyTextWith :: Int -> Builder -> Lazy.Text
toLazyTextWith room (Builder b) = Lazy.Text (Packed.built (max 0 room) b)

singleton :: Char -> Builder
singleton c = Builder (Packed.element (noBytes :: Block Utf8) c)

fromText :: Text -> Builder
fromText t = Builder (Packed.inserted t)

fromLazyText :: Lazy.Text -> Builder
fromLazyText t = Builder (Packed.inserted t)

fromString :: String -> Builder
fromString s = Base.fromString s

flush :: Builder
flush = Builder Packed.flushed
