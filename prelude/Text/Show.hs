-- | Values as text.
module Text.Show (ShowS, Show (showsPrec, show, showList), shows, showChar, showString, showParen, showListWith) where

import Needful.Base

showListWith :: (a -> ShowS) -> [a] -> ShowS
showListWith item xs rest = showsBetween '[' ']' item xs rest
