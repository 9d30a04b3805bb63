-- | Why a parser failed, and how that is shown.
module Text.Megaparsec.Error
  ( ErrorItem (..), ErrorFancy (..), ParseError (..), mapParseError, errorOffset, setErrorOffset
  , ParseErrorBundle (..), attachSourcePos
  , ShowErrorComponent (..), errorBundlePretty, parseErrorPretty, parseErrorTextPretty
  ) where

import Data.List (intercalate, mapAccumL)
import Data.Proxy
import Data.Set (Set)
import qualified Data.Set as Set
import Data.Void
import Needful.Base (Exception (..), NonEmpty, Typeable, toList)
import Needful.Megaparsec.Stream
import Text.Megaparsec.Pos

data ErrorItem t = Tokens (NonEmpty t) | Label (NonEmpty Char) | EndOfInput
  deriving (Eq, Ord, Show, Read, Functor)

data ErrorFancy e = ErrorFail String | ErrorIndentation Ordering Pos Pos | ErrorCustom e
  deriving (Eq, Ord, Show, Read, Functor)

-- | At an offset: what was found and what was expected, or else complaints of other kinds.
data ParseError s e
  = TrivialError Int (Maybe (ErrorItem (Token s))) (Set (ErrorItem (Token s)))
  | FancyError Int (Set (ErrorFancy e))

deriving instance (Show (Token s), Show e) => Show (ParseError s e)
deriving instance (Eq (Token s), Eq e) => Eq (ParseError s e)

instance (Stream s, Ord e) => Semigroup (ParseError s e) where
  d <> e | errorOffset d /= errorOffset e = if errorOffset d > errorOffset e then d else e
  TrivialError at found wanted <> TrivialError _ found' wanted' = TrivialError at (max found found') (wanted <> wanted')
  FancyError at these <> FancyError _ those = FancyError at (these <> those)
  TrivialError {} <> e = e
  d <> TrivialError {} = d

instance (Stream s, Ord e) => Monoid (ParseError s e) where
  mempty = TrivialError 0 Nothing Set.empty

instance (Show (Token s), Show e, ShowErrorComponent e, VisualStream s, Typeable s, Typeable e)
  => Exception (ParseError s e) where
  displayException = parseErrorPretty

mapParseError :: Ord e' => (e -> e') -> ParseError s e -> ParseError s e'
mapParseError _ (TrivialError at found wanted) = TrivialError at found wanted
mapParseError f (FancyError at complaints) = FancyError at (Set.map (fmap f) complaints)

errorOffset :: ParseError s e -> Int
errorOffset (TrivialError at _ _) = at
errorOffset (FancyError at _) = at

setErrorOffset :: Int -> ParseError s e -> ParseError s e
setErrorOffset at (TrivialError _ found wanted) = TrivialError at found wanted
setErrorOffset at (FancyError _ complaints) = FancyError at complaints

data ParseErrorBundle s e = ParseErrorBundle {bundleErrors :: NonEmpty (ParseError s e), bundlePosState :: PosState s}

deriving instance (Show s, Show (Token s), Show e) => Show (ParseErrorBundle s e)
deriving instance (Eq s, Eq (Token s), Eq e) => Eq (ParseErrorBundle s e)

instance
  (Show s, Show (Token s), Show e, ShowErrorComponent e, VisualStream s, TraversableStream s, Typeable s, Typeable e)
  => Exception (ParseErrorBundle s e) where
  displayException = errorBundlePretty

attachSourcePos
  :: (Traversable t, TraversableStream s) => (a -> Int) -> t a -> PosState s -> (t (a, SourcePos), PosState s)
attachSourcePos offset items start =
  case mapAccumL
    (\known x -> let next = reachOffsetNoLine (offset x) known in (next, (x, pstateSourcePos next))) start items of
    (end, placed) -> (placed, end)

class Ord e => ShowErrorComponent e where
  showErrorComponent :: e -> String

  errorComponentLen :: e -> Int
  errorComponentLen _ = 1

instance ShowErrorComponent Void where
  showErrorComponent = absurd

errorBundlePretty
  :: forall s e. (VisualStream s, TraversableStream s, ShowErrorComponent e) => ParseErrorBundle s e -> String
errorBundlePretty (ParseErrorBundle errors start) = intercalate "\n" (snd (mapAccumL report start (toList errors)))
  where
    report :: PosState s -> ParseError s e -> (PosState s, String)
    report known e =
      let (line, next) = reachOffset (errorOffset e) known
          place = pstateSourcePos next
       in (next, sourcePosPretty place ++ ":\n" ++ foldMap (underlined place (extent e)) line ++ parseErrorTextPretty e)

    extent :: ParseError s e -> Int
    extent (TrivialError _ (Just (Tokens ts)) _) = tokensLength (Proxy :: Proxy s) ts
    extent (TrivialError _ _ _) = 1
    extent (FancyError _ complaints) = maximum (1 : [errorComponentLen e | ErrorCustom e <- toList complaints])

underlined :: SourcePos -> Int -> String -> String
underlined (SourcePos _ row column) extent line =
  unlines [margin, number ++ " | " ++ line, margin ++ " "
    ++ concat [replicate before ' ' ++ replicate marks '^' | marks > 0]]
  where
    number, margin :: String
    number = show (unPos row)
    margin = (' ' <$ number) ++ " |"

    before, marks :: Int
    before = unPos column - 1
    marks = min extent (length line - before + 1)

parseErrorPretty, parseErrorTextPretty :: forall s e. (VisualStream s, ShowErrorComponent e) => ParseError s e -> String
parseErrorPretty e = "offset=" ++ show (errorOffset e) ++ ":\n" ++ parseErrorTextPretty e
parseErrorTextPretty (FancyError _ complaints)
  | null complaints = "unknown fancy parse error\n"
  | otherwise = unlines (map showComplaint (toList complaints))
parseErrorTextPretty (TrivialError _ found wanted)
  | null found && null wanted = "unknown parse error\n"
  | otherwise = unlines
      ( ["unexpected " ++ item x | Just x <- [found]]
          ++ ["expecting " ++ alternatives (toList (Set.map item wanted)) | not (null wanted)]
      )
  where
    item :: ErrorItem (Token s) -> String
    item (Tokens ts) = showTokens (Proxy :: Proxy s) ts
    item (Label name) = toList name
    item EndOfInput = "end of input"

alternatives :: [String] -> String
alternatives [one] = one
alternatives [one, other] = one ++ " or " ++ other
alternatives several = intercalate ", " (init several) ++ ", or " ++ last several

showComplaint :: ShowErrorComponent e => ErrorFancy e -> String
showComplaint (ErrorFail message) = message
showComplaint (ErrorCustom e) = showErrorComponent e
showComplaint (ErrorIndentation relation reference actual) =
  "incorrect indentation (got " ++ show (unPos actual) ++ ", should be "
    ++ ["less than ", "equal to ", "greater than "] !! fromEnum relation ++ show (unPos reference) ++ ")"
