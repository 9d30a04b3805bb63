-- | Characters and strings.
module Needful.Base.Char where

data Char
{-# MACHINE_INTEGER Char #-}

type String = [Char]

class IsString a where
  fromString :: String -> a

-- | The context, and not the head, fixes the element, so that @length "abc"@ has one meaning.
instance a ~ Char => IsString [a] where
  fromString text = text

instance Eq Char where
  (==) = primCharEqual
  (/=) = primCharNotEqual

instance Ord Char where
  compare = primCharCompare
  (<) = primCharLess
  (<=) = primCharLessEqual
  (>) = primCharGreater
  (>=) = primCharGreaterEqual
  max !x !y = if x <= y then y else x
  min !x !y = if x <= y then x else y

instance Bounded Char where
  minBound = '\0'
  maxBound = '\1114111'

instance Enum Char where
  succ !c
    | c == maxBound = badEnumArgument "Char.succ"
    | otherwise = primIntToChar (ord c + 1)
  pred !c
    | c == minBound = badEnumArgument "Char.pred"
    | otherwise = primIntToChar (ord c - 1)
  toEnum = chr
  fromEnum = primCharToInt
  enumFrom c = enumFromToByOne c maxBound
  enumFromThen c d = enumFromThenToBound c d
  enumFromTo c limit = enumFromToByOne c limit

ord :: Char -> Int
ord = primCharToInt

chr :: Int -> Char
chr !n
  | 0 <= n && n <= 1114111 = primIntToChar n
  | otherwise = errorWithoutStackTrace ("Prelude.chr: bad argument: " ++ showsPrec 9 n "")

isSpace, isDigit, isAlpha, isAlphaNum, isUpper, isLower, isOctDigit, isHexDigit :: Char -> Bool
isSpace = primCharIsSpace
isDigit = primCharIsDigit
isAlpha = primCharIsAlpha
isAlphaNum = primCharIsAlphaNum
isUpper = primCharIsUpper
isLower = primCharIsLower
isOctDigit c = isBetween ('0', '7') c
isHexDigit !c = isDigit c || isBetween ('a', 'f') c || isBetween ('A', 'F') c

toUpper, toLower :: Char -> Char
toUpper = primCharToUpper
toLower = primCharToLower

-- | A copy that is evaluated throughout, as primitives need. By name, forcing the original would not last.
evaluatedText :: String -> String
evaluatedText [] = []
evaluatedText (!c : cs) = let !rest = evaluatedText cs in c : rest
