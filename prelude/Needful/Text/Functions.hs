-- | The functions that strict and lazy Text have, and ByteString lacks.
module Needful.Text.Functions where

import Needful.Base
import Needful.Packed.Characters (isBlank)
import Needful.Packed.Class
import qualified Needful.Packed.Elements as Elements
import Needful.Slice

-- | In the order that 'primCharInCase' has them.
data Case = Upper | Lower | Title | Folded
  deriving (Enum)

toUpper, toLower, toCaseFold, toTitle :: Holds Char t => t -> t
toUpper t = inCase Upper (\c -> if c >= 'a' && c <= 'z' then chr (ord c - 32) else c) t
toLower t = inCase Lower asciiLower t
toCaseFold t = inCase Folded asciiLower t
toTitle t = packed (go False (unpacked t))
  where
    go :: Bool -> String -> String
    go _ [] = []
    go isInWord (c:cs)
      | isAlpha c = primCharInCase (fromEnum (if isInWord then Lower else Title)) c ++ go True cs
      | otherwise = c : go (isInWord && not (isBlank c)) cs

asciiLower :: Char -> Char
asciiLower !c = if c >= 'A' && c <= 'Z' then chr (ord c + 32) else c

-- | Beyond ASCII, one character may become several.
inCase :: Holds Char t => Case -> (Char -> Char) -> t -> t
inCase target ascii !t
  | StrictText <- origin t, isAscii t = mapped ascii t
  | otherwise = packed (foldRight change [] t)
  where
    change :: Char -> String -> String
    change c rest = if c < '\x80' then ascii c : rest else primCharInCase (fromEnum target) c ++ rest

isAscii :: Packed t => t -> Bool
isAscii t = all (\(Slice store offset n) -> primBytesCharacters store offset n == n) (blocks t)

justifyLeft, justifyRight, center :: Holds Char t => Int -> Char -> t -> t
justifyLeft width c !t = t <> Elements.replicate (shortfall width t) c
justifyRight width c !t = Elements.replicate (shortfall width t) c <> t
center width c !t =
  let !gap = shortfall width t
   in mconcat [Elements.replicate (gap - gap `quot` 2) c, t, Elements.replicate (gap `quot` 2) c]

shortfall :: Packed t => Int -> t -> Int
shortfall !width t = if width <= 0 then 0 else width - size (fst (splitAfter width t))

commonPrefixes :: Holds Char t => t -> t -> Maybe (t, t, t)
commonPrefixes !a !b = case length (takeWhile id (Elements.zipWith ((==) :: Char -> Char -> Bool) a b)) of
  0 -> Nothing
  n -> Just (fst (splitAfter n a), dropFirst n a, dropFirst n b)

showPacked :: (Show a, Holds Char t) => a -> t
showPacked x = packed (show x)

foldlM' :: (Monad m, Holds Char t) => (a -> Char -> m a) -> a -> t -> m a
foldlM' f z t = foldRight (\c rest !total -> f total c >>= rest) (\ !total -> return total) t z
