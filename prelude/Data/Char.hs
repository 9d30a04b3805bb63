-- | Classifying and converting characters.
module Data.Char
  ( Char, GeneralCategory (..), generalCategory
  , isControl, isSpace, isLower, isLowerCase, isUpper, isUpperCase, isAlpha, isLetter, isAlphaNum, isPrint, isDigit
  , isOctDigit, isHexDigit, isMark, isNumber, isPunctuation, isSymbol, isSeparator, isAscii, isLatin1, isAsciiUpper
  , isAsciiLower
  , toUpper, toLower, toTitle, digitToInt, intToDigit, ord, chr
  , showLitChar, lexLitChar, readLitChar
  ) where

import Needful.Base

data GeneralCategory
  = UppercaseLetter | LowercaseLetter | TitlecaseLetter | ModifierLetter | OtherLetter
  | NonSpacingMark | SpacingCombiningMark | EnclosingMark
  | DecimalNumber | LetterNumber | OtherNumber
  | ConnectorPunctuation | DashPunctuation | OpenPunctuation | ClosePunctuation
  | InitialQuote | FinalQuote | OtherPunctuation
  | MathSymbol | CurrencySymbol | ModifierSymbol | OtherSymbol
  | Space | LineSeparator | ParagraphSeparator
  | Control | Format | Surrogate | PrivateUse | NotAssigned
  deriving (Eq, Ord, Enum, Bounded, Ix, Show, Read)

generalCategory :: Char -> GeneralCategory
generalCategory c = toEnum (primCharCategory c)

inCategories :: GeneralCategory -> GeneralCategory -> Char -> Bool
inCategories first final c = isBetween (fromEnum first, fromEnum final) (primCharCategory c)

isControl, isPrint, isMark, isNumber, isPunctuation, isSymbol, isSeparator :: Char -> Bool
isControl c = inCategories Control Control c
isPrint c = inCategories UppercaseLetter Space c
isMark c = inCategories NonSpacingMark EnclosingMark c
isNumber c = inCategories DecimalNumber OtherNumber c
isPunctuation c = inCategories ConnectorPunctuation OtherPunctuation c
isSymbol c = inCategories MathSymbol OtherSymbol c
isSeparator c = inCategories Space ParagraphSeparator c

isLetter, isLowerCase, isUpperCase :: Char -> Bool
isLetter = primCharIsAlpha
isLowerCase = primCharIsLowerCase
isUpperCase = primCharIsUpperCase

isAscii, isLatin1, isAsciiUpper, isAsciiLower :: Char -> Bool
isAscii c = c <= '\127'
isLatin1 c = c <= '\255'
isAsciiUpper c = isBetween ('A', 'Z') c
isAsciiLower c = isBetween ('a', 'z') c

toTitle :: Char -> Char
toTitle = primCharToTitle

digitToInt :: Char -> Int
digitToInt !c
  | isDigit c = ord c - 48
  | isHexDigit c = ord (toLower c) - 87
  | otherwise = errorWithoutStackTrace ("Char.digitToInt: not a digit " ++ show c)

intToDigit :: Int -> Char
intToDigit !n
  | n < 0 || n > 15 = errorWithoutStackTrace ("Char.intToDigit: not a digit " ++ show n)
  | otherwise = primIntToChar (if n < 10 then n + 48 else n + 87)

lexLitChar :: ReadS String
lexLitChar text = [(written, dropEmptyEscapes rest) | (_, written, rest) <- scanCharacter text]

readLitChar :: ReadS Char
readLitChar text = [(c, dropEmptyEscapes rest) | (c, _, rest) <- scanCharacter text]

dropEmptyEscapes :: String -> String
dropEmptyEscapes ('\\' : '&' : rest) = dropEmptyEscapes rest
dropEmptyEscapes text = text
