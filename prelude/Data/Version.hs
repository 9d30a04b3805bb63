-- | Version numbers.
module Data.Version (Version (..), makeVersion, showVersion, parseVersion) where

import Data.Char (isAlphaNum, isDigit)
import Data.List (intercalate, sort)
import Text.ParserCombinators.ReadP

data Version = Version {versionBranch :: [Int], versionTags :: [String]}
  deriving (Show, Read)

instance Eq Version where
  Version branch tags == Version branch' tags' = branch == branch' && sort tags == sort tags'

instance Ord Version where
  compare v w = compare (versionBranch v) (versionBranch w)

makeVersion :: [Int] -> Version
makeVersion branch = Version branch []

showVersion :: Version -> String
showVersion (Version branch tags) = intercalate "." (map show branch) ++ concatMap ('-' :) tags

parseVersion :: ReadP Version
parseVersion = Version <$> sepBy1 (fmap read (munch1 isDigit)) (char '.') <*> many (char '-' >> munch1 isAlphaNum)
