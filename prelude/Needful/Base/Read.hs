-- | Values from text.
module Needful.Base.Read where

type ReadS a = String -> [(a, String)]

-- | A parser that knows the precedence around it.
newtype ReadPrec a = ReadPrec (Int -> ReadS a)

class Read a where
  readsPrec :: Int -> ReadS a
  readsPrec p = case readPrec of ReadPrec parse -> parse p

  readList :: ReadS [a]
  readList = readsItems

  readPrec :: ReadPrec a
  readPrec = ReadPrec readsPrec

  readListPrec :: ReadPrec [a]
  readListPrec = ReadPrec (const readList)

  -- | A hidden short cut for an evaluated text that is just a number. 'Nothing' leaves the text to the parser.
  readPlain :: String -> Maybe a
  readPlain _ = Nothing

reads :: Read a => ReadS a
reads text = readsPrec 0 text

read :: Read a => String -> a
read text = readOr errorWithoutStackTrace id "Prelude.read" text

-- | Reads the whole of a text, and passes on its one value, or a complaint in the name of the given function.
readOr :: Read a => (String -> b) -> (a -> b) -> String -> String -> b
readOr failure success function original = case readPlain text of
  Just x -> success x
  Nothing -> case [x | (x, rest) <- reads text, all isSpace rest] of
    [x] -> success x
    [] -> failure (function ++ ": no parse")
    _ -> failure (function ++ ": ambiguous parse")
  where
    !text = evaluatedText original

-- | Reads inside any number of brackets, or if the flag is set, inside at least one pair.
readParen :: Bool -> ReadS a -> ReadS a
readParen True parse text = readsBracketed (readParen False parse) text
readParen False parse !text = parse text ++ readParen True parse text

readsBracketed :: ReadS a -> ReadS a
readsBracketed parse text = case dropSpaces text of
  '(' : inside -> [(x, rest) | (x, after) <- parse inside, ')' : rest <- [dropSpaces after]]
  _ -> []

-- | A list in square brackets.
readsItems :: forall a. Read a => ReadS [a]
readsItems = readParen False $ \text -> case dropSpaces text of
  '[' : inside -> case dropSpaces inside of
    ']' : rest -> [([], rest)]
    first -> items [] (reads first)
  _ -> []
  where
    items :: [a] -> [(a, String)] -> [([a], String)]
    items !before [(x, after)] = case dropSpaces after of
      ',' : rest -> items (x : before) (reads rest)
      ']' : rest -> [(reverse (x : before), rest)]
      _ -> []
    items before parses = concatMap (\parse -> items before [parse]) parses

instance Read a => Read [a] where
  readsPrec _ = readList

instance Read Char where
  readsPrec _ = readParen False $ \text ->
    [(c, rest) | '\'' : inside <- [dropSpaces text], (c, written, '\'' : rest) <- scanCharacter inside, written /= "'"]
  readList text = readParen False quoted text ++ readsItems text
    where
      quoted :: ReadS String
      quoted s = [(meaning, rest) | '"' : inside <- [dropSpaces s], (meaning, _, rest) <- scanString [] [] inside]

-- | One token that the given function understands, perhaps after a minus sign.
readsNumber :: forall a. (Num a, Read a) => (String -> Maybe a) -> ReadS a
readsNumber value !text = case primTextPlainNumber text of
  (token, rest) : _ | Just x <- readPlain token -> [(x, rest)]
  _ -> readParen False signed text
  where
    signed :: ReadS a
    signed s = case lex s of
      [("-", after)] -> [(negate x, rest) | (token, rest) <- lex after, Just x <- [value token]]
      [(token, rest)] | Just x <- value token -> [(x, rest)]
      _ -> []

readsInteger :: (Num a, Read a) => ReadS a
readsInteger = readsNumber (\token -> fmap fromInteger (integerOfToken token))

readPlainInteger :: Num a => String -> Maybe a
readPlainInteger text = if primTextIsInteger text then Just $! fromInteger (primIntegerParse 10 text) else Nothing

-- | The given primitive converts a decimal token.
readsFloating :: forall a. (Num a, Read a) => (String -> a) -> ReadS a
readsFloating convert = readsNumber value
  where
    value :: String -> Maybe a
    value token@('0' : mark : _) | Just _ <- radixMarked (toLower mark) = fmap fromInteger (integerOfToken token)
    value token
      | any isDigit (take 1 token) || token == "NaN" || token == "Infinity" = Just (convert (evaluatedText token))
      | otherwise = Nothing
