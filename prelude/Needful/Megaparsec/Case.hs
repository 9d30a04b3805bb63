-- | Chunks that can be compared without regard to case.
module Needful.Megaparsec.Case (FoldCase (..), string') where

import qualified Data.ByteString.Char8 as Bytes
import qualified Data.ByteString.Lazy.Char8 as LazyBytes
import qualified Data.Text as Text
import qualified Data.Text.Lazy as LazyText
import Needful.Base (toLower, toUpper)
import Text.Megaparsec

class FoldCase a where
  foldCase :: a -> a

instance FoldCase Char where foldCase c = toLower (toUpper c)
instance FoldCase a => FoldCase [a] where foldCase = map foldCase
instance FoldCase Text.Text where foldCase = Text.map foldCase
instance FoldCase LazyText.Text where foldCase = LazyText.map foldCase
instance FoldCase Bytes.ByteString where foldCase = Bytes.map foldCase
instance FoldCase LazyBytes.ByteString where foldCase = LazyBytes.map foldCase

string' :: (MonadParsec e s m, FoldCase (Tokens s)) => Tokens s -> m (Tokens s)
string' wanted = tokens (\these those -> foldCase these == foldCase those) wanted
