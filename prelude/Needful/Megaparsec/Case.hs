-- | Chunks that can be compared without regard to case.
module Needful.Megaparsec.Case (FoldCase (..), string') where

import Needful.Base (toLower, toUpper)
import Text.Megaparsec

class FoldCase a where
  foldCase :: a -> a

instance FoldCase Char where foldCase c = toLower (toUpper c)
instance FoldCase a => FoldCase [a] where foldCase = map foldCase

string' :: (MonadParsec e s m, FoldCase (Tokens s)) => Tokens s -> m (Tokens s)
string' wanted = tokens (\these those -> foldCase these == foldCase those) wanted
