-- | Places in a text.
module Text.Parsec.Pos
  ( SourceName, Line, Column, SourcePos, newPos, initialPos, sourceName, sourceLine, sourceColumn
  , setSourceName, setSourceLine, setSourceColumn, incSourceLine, incSourceColumn, updatePosChar, updatePosString
  ) where

type SourceName = String
type Line = Int
type Column = Int

{-# DISPLAY SourcePos name line column = newPos name line column #-}
data SourcePos = SourcePos SourceName !Line !Column
  deriving (Eq, Ord)

instance Show SourcePos where
  show (SourcePos name line column) =
    concat ["\"" ++ name ++ "\" " | name /= ""] ++ "(line " ++ show line ++ ", column " ++ show column ++ ")"

newPos :: SourceName -> Line -> Column -> SourcePos
newPos = SourcePos

initialPos :: SourceName -> SourcePos
initialPos name = SourcePos name 1 1

sourceName :: SourcePos -> SourceName
sourceName (SourcePos name _ _) = name

sourceLine, sourceColumn :: SourcePos -> Int
sourceLine (SourcePos _ line _) = line
sourceColumn (SourcePos _ _ column) = column

setSourceName :: SourcePos -> SourceName -> SourcePos
setSourceName (SourcePos _ line column) name = SourcePos name line column

setSourceLine, setSourceColumn, incSourceLine, incSourceColumn :: SourcePos -> Int -> SourcePos
setSourceLine (SourcePos name _ column) line = SourcePos name line column
setSourceColumn (SourcePos name line _) column = SourcePos name line column
incSourceLine (SourcePos name line column) n = SourcePos name (line + n) column
incSourceColumn (SourcePos name line column) n = SourcePos name line (column + n)

updatePosChar :: SourcePos -> Char -> SourcePos
updatePosChar (SourcePos name line column) c = case c of
  '\n' -> SourcePos name (line + 1) 1
  '\t' -> SourcePos name line (column + 8 - (column - 1) `mod` 8)
  _ -> SourcePos name line (column + 1)

updatePosString :: SourcePos -> String -> SourcePos
updatePosString position text = foldl' updatePosChar position text
