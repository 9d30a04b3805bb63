-- | Values as text.
module Needful.Base.Show where

type ShowS = String -> String

class Show a where
  showsPrec :: Int -> a -> ShowS
  showsPrec _ x rest = show x ++ rest

  show :: a -> String
  show x = showsPrec 0 x ""

  showList :: [a] -> ShowS
  showList xs rest = showsBetween '[' ']' shows xs rest

shows :: Show a => a -> ShowS
shows x rest = showsPrec 0 x rest

-- | For reports that give only the start of a result.
showStart :: Int -> (a -> String) -> a -> String
showStart n display x = take n (display x)

showChar :: Char -> ShowS
showChar c rest = c : rest

showString :: String -> ShowS
showString text rest = text ++ rest

showParen :: Bool -> ShowS -> ShowS
showParen True inner rest = '(' : inner (')' : rest)
showParen False inner rest = inner rest

-- | Items with commas between them, inside the given brackets.
showsBetween :: forall a. Char -> Char -> (a -> ShowS) -> [a] -> ShowS
showsBetween open close _ [] rest = open : close : rest
showsBetween open close item (first : others) rest = open : item first (after others)
  where
    after :: [a] -> String
    after [] = close : rest
    after (x:xs) = ',' : item x (after xs)

instance Show a => Show [a] where
  showsPrec _ xs rest = showList xs rest

instance Show Char where
  showsPrec _ !c rest = '\'' : if c == '\'' then "\\''" ++ rest else showLitChar c ('\'' : rest)
  showList text rest = '"' : showLitString text ('"' : rest)

showLitString :: String -> ShowS
showLitString [] rest = rest
showLitString (!c : cs) rest
  | c == '"' = '\\' : '"' : showLitString cs rest
  | otherwise = showLitChar c (showLitString cs rest)

showLitChar :: Char -> ShowS
showLitChar !c rest
  | c >= ' ' && c < '\DEL' && c /= '\\' = c : rest
  | c > '\DEL' = '\\' : shows (ord c) (separatedFrom isDigit rest)
  | Just letter <- lookup c (zip escapedCharacters escapeLetters) = '\\' : letter : rest
  | c == '\SO' = "\\SO" ++ separatedFrom (== 'H') rest
  | c == '\DEL' = "\\DEL" ++ rest
  | otherwise = '\\' : controlNames !! ord c ++ rest

-- | Puts an empty escape before a character that would be read as part of the escape before it.
separatedFrom :: (Char -> Bool) -> String -> String
separatedFrom continues !text = case text of
  c : _ | continues c -> '\\' : '&' : text
  _ -> text

escapedCharacters, escapeLetters :: String
escapedCharacters = "\n\\\t\r\a\b\f\v"
escapeLetters = "n\\trabfv"

-- | The names of the characters up to the space.
controlNames :: [String]
controlNames =
  words "NUL SOH STX ETX EOT ENQ ACK BEL BS HT LF VT FF CR SO SI"
    ++ words "DLE DC1 DC2 DC3 DC4 NAK SYN ETB CAN EM SUB ESC FS GS RS US SP"
