-- | Places in a text.
module Text.Megaparsec.Pos
  ( Pos, mkPos, unPos, pos1, defaultTabWidth, InvalidPosException (..), SourcePos (..), initialPos, sourcePosPretty
  ) where

import Needful.Base (Exception, throw)

-- | A line or a column, from 1.
newtype Pos = Pos Int
  deriving (Eq, Ord, Show, Read)

instance Semigroup Pos where
  Pos m <> Pos n = Pos (m + n)

newtype InvalidPosException = InvalidPosException Int
  deriving (Eq, Show)

instance Exception InvalidPosException

mkPos :: Int -> Pos
mkPos n = if n > 0 then Pos n else throw (InvalidPosException n)

unPos :: Pos -> Int
unPos (Pos n) = n

pos1, defaultTabWidth :: Pos
pos1 = Pos 1
defaultTabWidth = Pos 8

data SourcePos = SourcePos {sourceName :: FilePath, sourceLine :: !Pos, sourceColumn :: !Pos}
  deriving (Eq, Ord, Show, Read)

initialPos :: FilePath -> SourcePos
initialPos name = SourcePos name pos1 pos1

sourcePosPretty :: SourcePos -> String
sourcePosPretty (SourcePos name (Pos line) (Pos column)) = name ++ [':' | name /= ""] ++ show line ++ ":" ++ show column
