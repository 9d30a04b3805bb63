-- | What a parser can read, and how a place in it is found and shown.
module Needful.Megaparsec.Stream where

import qualified Data.ByteString as Bytes
import qualified Data.ByteString.Lazy as LazyBytes
import qualified Data.Text as Text
import qualified Data.Text.Lazy as LazyText
import Data.Proxy
import Data.Word (Word8)
import Needful.Base (NonEmpty (..), Type, toList)
import Text.Megaparsec.Pos

class (Ord (Token s), Ord (Tokens s)) => Stream s where
  type Token s :: Type
  type Tokens s :: Type

  tokenToChunk :: Proxy s -> Token s -> Tokens s
  tokenToChunk stream t = tokensToChunk stream [t]

  tokensToChunk :: Proxy s -> [Token s] -> Tokens s
  chunkToTokens :: Proxy s -> Tokens s -> [Token s]
  chunkLength :: Proxy s -> Tokens s -> Int

  chunkEmpty :: Proxy s -> Tokens s -> Bool
  chunkEmpty stream ts = chunkLength stream ts <= 0

  take1_ :: s -> Maybe (Token s, s)
  takeN_ :: Int -> s -> Maybe (Tokens s, s)
  takeWhile_ :: (Token s -> Bool) -> s -> (Tokens s, s)

class Stream s => VisualStream s where
  showTokens :: Proxy s -> NonEmpty (Token s) -> String

  tokensLength :: Proxy s -> NonEmpty (Token s) -> Int
  tokensLength _ ts = length ts

class Stream s => TraversableStream s where
  -- | Moves on to an offset, and gives the line that it is in.
  reachOffset :: Int -> PosState s -> (Maybe String, PosState s)
  reachOffset offset known = (Nothing, reachOffsetNoLine offset known)

  reachOffsetNoLine :: Int -> PosState s -> PosState s
  reachOffsetNoLine offset known = snd (reachOffset offset known)

-- | The last offset whose line and column were worked out, with the input after it and its line before it.
data PosState s = PosState
  { pstateInput :: s, pstateOffset :: !Int, pstateSourcePos :: !SourcePos, pstateTabWidth :: Pos
  , pstateLinePrefix :: String
  }
  deriving (Eq, Show)

instance Ord a => Stream [a] where
  type Token [a] = a
  type Tokens [a] = [a]
  tokensToChunk _ ts = ts
  chunkToTokens _ ts = ts
  chunkLength _ = length
  chunkEmpty _ = null
  take1_ [] = Nothing
  take1_ (t : ts) = Just (t, ts)
  takeN_ = takeUnless null splitAt
  takeWhile_ = span

instance VisualStream [Char] where showTokens _ = showCharacters . toList
instance TraversableStream [Char] where reachOffset = reachCharacter id

instance Stream Text.Text where
  type Token Text.Text = Char
  type Tokens Text.Text = Text.Text
  tokensToChunk _ = Text.pack
  chunkToTokens _ = Text.unpack
  chunkLength _ = Text.length
  take1_ = Text.uncons
  takeN_ = takeUnless Text.null Text.splitAt
  takeWhile_ = Text.span

instance VisualStream Text.Text where showTokens _ = showCharacters . toList
instance TraversableStream Text.Text where reachOffset = reachCharacter id

instance Stream LazyText.Text where
  type Token LazyText.Text = Char
  type Tokens LazyText.Text = LazyText.Text
  tokensToChunk _ = LazyText.pack
  chunkToTokens _ = LazyText.unpack
  chunkLength _ = fromIntegral . LazyText.length
  take1_ = LazyText.uncons
  takeN_ = takeUnless LazyText.null (LazyText.splitAt . fromIntegral)
  takeWhile_ = LazyText.span

instance VisualStream LazyText.Text where showTokens _ = showCharacters . toList
instance TraversableStream LazyText.Text where reachOffset = reachCharacter id

instance Stream Bytes.ByteString where
  type Token Bytes.ByteString = Word8
  type Tokens Bytes.ByteString = Bytes.ByteString
  tokensToChunk _ = Bytes.pack
  chunkToTokens _ = Bytes.unpack
  chunkLength _ = Bytes.length
  take1_ = Bytes.uncons
  takeN_ = takeUnless Bytes.null Bytes.splitAt
  takeWhile_ = Bytes.span

instance VisualStream Bytes.ByteString where showTokens _ = showCharacters . map latin1 . toList
instance TraversableStream Bytes.ByteString where reachOffset = reachCharacter latin1

instance Stream LazyBytes.ByteString where
  type Token LazyBytes.ByteString = Word8
  type Tokens LazyBytes.ByteString = LazyBytes.ByteString
  tokensToChunk _ = LazyBytes.pack
  chunkToTokens _ = LazyBytes.unpack
  chunkLength _ = fromIntegral . LazyBytes.length
  take1_ = LazyBytes.uncons
  takeN_ = takeUnless LazyBytes.null (LazyBytes.splitAt . fromIntegral)
  takeWhile_ = LazyBytes.span

instance VisualStream LazyBytes.ByteString where showTokens _ = showCharacters . map latin1 . toList
instance TraversableStream LazyBytes.ByteString where reachOffset = reachCharacter latin1

latin1 :: Word8 -> Char
latin1 byte = toEnum (fromIntegral byte)

-- | Some tokens cannot be taken from the end of the input, though none can.
takeUnless :: (s -> Bool) -> (Int -> s -> (s, s)) -> Int -> s -> Maybe (s, s)
takeUnless isEmpty split n input = if n > 0 && isEmpty input then Nothing else Just (split n input)

reachCharacter :: forall s. Stream s => (Token s -> Char) -> Int -> PosState s -> (Maybe String, PosState s)
reachCharacter character offset (PosState input start position width prefix) =
  (Just (if null line then "<empty line>" else line), PosState rest (max start offset) place width before)
  where
    text :: Tokens s -> String
    text ts = map character (chunkToTokens (Proxy :: Proxy s) ts)

    passed, before, line :: String
    rest :: s
    (passed, rest) = maybe ("", input) (\(ts, after) -> (text ts, after)) (takeN_ (offset - start) input)
    before = if '\n' `elem` passed then reverse (takeWhile (/= '\n') (reverse passed)) else prefix ++ passed
    line = expanded 0 (before ++ text (fst (takeWhile_ ((/= '\n') . character) rest)))

    place :: SourcePos
    place = foldl' advance position passed

    advance :: SourcePos -> Char -> SourcePos
    advance (SourcePos name row _) '\n' = SourcePos name (row <> pos1) pos1
    advance (SourcePos name row column) c = SourcePos name row (column <> mkPos (columns (unPos column - 1) c))

    columns :: Int -> Char -> Int
    columns used c = if c == '\t' then unPos width - used `rem` unPos width else 1

    expanded :: Int -> String -> String
    expanded _ [] = []
    expanded !used (c : cs) =
      (if c == '\t' then replicate (columns used c) ' ' else [c]) ++ expanded (used + columns used c) cs

showCharacters :: String -> String
showCharacters " " = "space"
showCharacters "\r\n" = "crlf newline"
showCharacters [c] = maybe ['\'', c, '\''] id (spokenName c)
showCharacters cs = "\"" ++ concatMap (\c -> maybe [c] (\name -> "<" ++ name ++ ">") (spokenName c)) cs ++ "\""

-- | The name of a character that cannot be seen.
spokenName :: Char -> Maybe String
spokenName c = lookup c $ zip ("\DEL\160" ++ ['\NUL' .. '\US'])
  [ "delete", "non-breaking space", "null", "start of heading", "start of text", "end of text", "end of transmission"
  , "enquiry", "acknowledge", "bell", "backspace", "tab", "newline", "vertical tab", "form feed", "carriage return"
  , "shift out", "shift in", "data link escape", "device control one", "device control two", "device control three"
  , "device control four", "negative acknowledge", "synchronous idle", "end of transmission block", "cancel"
  , "end of medium", "substitute", "escape", "file separator", "group separator", "record separator", "unit separator"
  ]
