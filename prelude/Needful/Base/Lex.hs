-- | Haskell's tokens, for reading values.
module Needful.Base.Lex where

lex :: ReadS String
lex text = case dropSpaces text of
  [] -> [("", "")]
  !c : rest
    | isDigit c -> [lexNumber c rest]
    | isAlpha c || c == '_' -> [spanStrictly isNameCharacter (c : rest)]
    | c `elem` ",()[]{};`" -> [([c], rest)]
    | c == '"' -> [(c : token, after) | (_, token, after) <- scanString [] [] rest]
    | c == '\'' -> [(c : token ++ "'", after) | (_, token, '\'' : after) <- scanCharacter rest, token /= "'"]
    | isOperatorCharacter c -> [spanStrictly isOperatorCharacter (c : rest)]
    | otherwise -> []

isNameCharacter, isOperatorCharacter :: Char -> Bool
isNameCharacter c = isAlphaNum c || c == '_' || c == '\''
isOperatorCharacter c
  | c <= '\DEL' = c `elem` "-=:+*/<>%!#$&.?@\\^|~"
  | otherwise = primCharCategory c `elem` [11, 12, 17, 18, 19, 20, 21] -- symbols, and punctuation that is not paired

dropSpaces :: String -> String
dropSpaces [] = []
dropSpaces (!c : cs) = if isSpace c then dropSpaces cs else c : cs

-- | 'span' that does its work at once, and so only once by name.
spanStrictly :: (Char -> Bool) -> String -> (String, String)
spanStrictly _ [] = ([], [])
spanStrictly belongs (!c : cs)
  | belongs c = case spanStrictly belongs cs of (token, rest) -> (c : token, rest)
  | otherwise = ([], c : cs)

lexNumber :: Char -> String -> (String, String)
lexNumber '0' (mark : d : rest)
  | Just (_, isDigitOfRadix) <- radixMarked (toLower mark), isDigitOfRadix d =
      case spanStrictly isDigitOfRadix rest of (digits, after) -> ('0' : mark : d : digits, after)
lexNumber first rest = lexDecimal (first : rest)

-- | Digits, then a fraction and an exponent if they are there.
lexDecimal :: String -> (String, String)
lexDecimal text = withExponent (withFraction (spanStrictly isDigit text))
  where
    withFraction, withExponent :: (String, String) -> (String, String)
    withFraction (token, '.' : rest@(d : _)) | isDigit d = withDigits (token ++ ".") rest
    withFraction split = split
    withExponent (token, e : rest) | e == 'e' || e == 'E' = case rest of
      d : _ | isDigit d -> withDigits (token ++ [e]) rest
      sign : digits@(d : _) | sign `elem` "+-", isDigit d -> withDigits (token ++ [e, sign]) digits
      _ -> (token, e : rest)
    withExponent split = split
    withDigits :: String -> String -> (String, String)
    withDigits token rest = case spanStrictly isDigit rest of (digits, after) -> (token ++ digits, after)

-- | The radix that a letter marks, and its digits.
radixMarked :: Char -> Maybe (Int, Char -> Bool)
radixMarked 'x' = Just (16, isHexDigit)
radixMarked 'o' = Just (8, isOctDigit)
radixMarked 'b' = Just (2, isBetween ('0', '1'))
radixMarked _ = Nothing

-- | The value of a token, if it is a whole number.
integerOfToken :: String -> Maybe Integer
integerOfToken ('0' : mark : digits)
  | Just (radix, _) <- radixMarked (toLower mark) = Just (primIntegerParse radix (evaluatedText digits))
integerOfToken token = readPlainInteger (evaluatedText token)

-- | One character of a literal: what it means, how it is written, and the text after it.
scanCharacter :: String -> [(Char, String, String)]
scanCharacter [] = []
scanCharacter ('\\' : text) = [(c, '\\' : written, rest) | (c, written, rest) <- scanEscape text]
scanCharacter (c : rest) = [(c, [c], rest)]

scanEscape :: String -> [(Char, String, String)]
scanEscape [] = []
scanEscape ('^' : c : rest) = [(chr (ord c - 64), ['^', c], rest) | isBetween ('@', '_') c]
scanEscape text@(c : rest)
  | Just meaning <- lookup c (zip ("\"'" ++ escapeLetters) ("\"'" ++ escapedCharacters)) = [(meaning, [c], rest)]
  | isDigit c = numbered [] 10 (spanStrictly isDigit text)
  | Just (radix, isDigitOfRadix) <- radixMarked (toLower c), radix /= 2 =
      numbered [c] radix (spanStrictly isDigitOfRadix rest)
  | otherwise =
      take 1 [(meaning, name, drop (length name) text) | (meaning, name) <- names, take (length name) text == name]
  where
    names :: [(Char, String)]
    names = ('\DEL', "DEL") : zip ['\NUL' .. ' '] controlNames
    numbered :: String -> Int -> (String, String) -> [(Char, String, String)]
    numbered mark radix (digits, after) =
      [ (chr (fromInteger code), mark ++ digits, after)
      | not (null digits), let !code = primIntegerParse radix (evaluatedText digits), code <= 1114111
      ]

-- | The rest of a string literal, like 'scanCharacter'. The first two arguments hold what came before, reversed.
scanString :: String -> String -> String -> [(String, String, String)]
scanString !meaning !written !text = case text of
  '"' : rest -> [(reverse meaning, reverse ('"' : written), rest)]
  '\\' : '&' : rest -> scanString meaning ('&' : '\\' : written) rest
  '\\' : gap@(c : _) | isSpace c -> case spanStrictly isSpace gap of
    (spaces, '\\' : rest) -> scanString meaning ('\\' : reverse spaces ++ '\\' : written) rest
    _ -> []
  _ -> case scanCharacter text of
    [(c, token, rest)] -> scanString (c : meaning) (reverse token ++ written) rest
    _ -> []
