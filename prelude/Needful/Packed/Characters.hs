-- | The functions of Text and of the Char8 modules that are about characters.
module Needful.Packed.Characters where

import Needful.Base
import Needful.Packed.Class
import qualified Needful.Packed.Elements as Elements
import Needful.Packed.Whole (intercalate)

-- | 'isSpace', with no call for ASCII.
isBlank :: Char -> Bool
isBlank !c = if c <= ' ' then c == ' ' || c >= '\t' && c <= '\r' else c > '\DEL' && isSpace c

words :: Holds Char t => t -> [t]
words t =
  let !start = dropFirstWhile isBlank t
   in if isEmpty start then [] else case Elements.break isBlank start of (word, rest) -> word : words rest

unwords, unlines :: Holds Char t => [t] -> t
unwords ts = intercalate (alone ' ') ts
unlines ts = let !end = alone '\n' in mconcat (foldr (\t rest -> t : end : rest) [] ts)

strip, stripStart, stripEnd :: Holds Char t => t -> t
strip t = Elements.dropAround isBlank t
stripStart t = dropFirstWhile isBlank t
stripEnd t = Elements.dropWhileEnd isBlank t

-- | A character of Char8 is a byte, so this serves for bytes too.
group :: Holds Char t => t -> [t]
group t = Elements.groupBy ((==) :: Char -> Char -> Bool) t

showsPacked :: Holds Char t => t -> ShowS
showsPacked t = shows (unpacked t :: String)

readsPacked :: Holds Char t => Int -> ReadS t
readsPacked precedence text = [(packed (s :: String), rest) | (s, rest) <- readsPrec precedence text]
