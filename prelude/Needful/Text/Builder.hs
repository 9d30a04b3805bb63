-- | The type of Data.Text.Lazy.Builder and its instances.
module Needful.Text.Builder (Builder (..), toLazyText) where

import Needful.Base
import Needful.Packed.Block
import qualified Needful.Packed.Builder as Packed
import Needful.Packed.Class
import Needful.Text.Lazy
import Needful.Text.Utf8

{-# DISPLAY Builder _ = fromString _ #-}
newtype Builder = Builder (Packed.Builder Utf8)
  deriving (Semigroup, Monoid)

toLazyText :: Builder -> Text
toLazyText (Builder b) = Text (Packed.built 128 b)

instance IsString Builder where
  fromString s = Builder (Packed.elements (noBytes :: Block Utf8) s)

instance Show Builder where
  show b = show (toLazyText b)

instance Eq Builder where
  a == b = toLazyText a == toLazyText b

instance Ord Builder where
  compare a b = compare (toLazyText a) (toLazyText b)
