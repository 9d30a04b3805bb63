-- | What a parser can read.
module Text.Megaparsec.Stream (Stream (..), VisualStream (..), TraversableStream (..)) where

import Needful.Megaparsec.Stream
