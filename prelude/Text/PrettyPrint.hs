-- | The everyday part of Text.PrettyPrint.HughesPJ.
module Text.PrettyPrint (module Text.PrettyPrint.HughesPJ) where

import Text.PrettyPrint.HughesPJ hiding
  (maybeBraces, maybeBrackets, maybeDoubleQuotes, maybeParens, maybeQuotes, reduceDoc)
