-- | Parser combinators with typed errors that point into the input.
module Text.Megaparsec
  ( module Control.Monad.Combinators, module Text.Megaparsec.Error, module Text.Megaparsec.Pos
  , module Text.Megaparsec.Stream
  , State (..), PosState (..), Parsec, ParsecT, MonadParsec (..)
  , parse, parseMaybe, parseTest, runParser, runParser', runParserT, runParserT'
  , failure, fancyFailure, unexpected, customFailure, region, registerParseError, registerFailure, registerFancyFailure
  , single, satisfy, anySingle, anySingleBut, oneOf, noneOf, chunk, (<?>), match, takeRest, atEnd
  , getInput, setInput, getSourcePos, getOffset, setOffset, setParserState
  ) where

import Control.Monad.Combinators
import Data.Functor.Identity
import Data.List.NonEmpty (NonEmpty (..), sortWith)
import Data.Proxy
import Data.Set (Set)
import qualified Data.Set as Set
import Needful.Megaparsec.Class
import Needful.Megaparsec.Parser
import Needful.Megaparsec.Stream (PosState (..))
import Text.Megaparsec.Error
import Text.Megaparsec.Pos
import Text.Megaparsec.Stream

infix 0 <?>

type Parsec e s = ParsecT e s Identity

parse, runParser :: Parsec e s a -> String -> s -> Either (ParseErrorBundle s e) a
parse = runParser
runParser p name input = runIdentity (runParserT p name input)

parseMaybe :: (Ord e, Stream s) => Parsec e s a -> s -> Maybe a
parseMaybe p input = either (const Nothing) Just (parse (p <* eof) "" input)

parseTest :: (ShowErrorComponent e, Show a, VisualStream s, TraversableStream s) => Parsec e s a -> s -> IO ()
parseTest p input = either (putStr . errorBundlePretty) print (parse p "" input)

runParser' :: Parsec e s a -> State s e -> (State s e, Either (ParseErrorBundle s e) a)
runParser' p s = runIdentity (runParserT' p s)

runParserT :: Monad m => ParsecT e s m a -> String -> s -> m (Either (ParseErrorBundle s e) a)
runParserT p name input =
  fmap snd (runParserT' p (State input 0 (PosState input 0 (initialPos name) defaultTabWidth "") []))

runParserT' :: forall e s m a. Monad m => ParsecT e s m a -> State s e -> m (State s e, Either (ParseErrorBundle s e) a)
runParserT' p s = runToEnd p s >>= \(end, result) -> return $ (,) end $ case (result, stateParseErrors end) of
  (Right x, []) -> Right x
  (Right _, e : es) -> Left (bundle (e :| es))
  (Left e, es) -> Left (bundle (e :| es))
  where
    bundle :: NonEmpty (ParseError s e) -> ParseErrorBundle s e
    bundle errors = ParseErrorBundle (sortWith errorOffset errors) (statePosState s)

failure :: MonadParsec e s m => Maybe (ErrorItem (Token s)) -> Set (ErrorItem (Token s)) -> m a
failure found wanted = getOffset >>= \at -> parseError (TrivialError at found wanted)

fancyFailure :: MonadParsec e s m => Set (ErrorFancy e) -> m a
fancyFailure complaints = getOffset >>= \at -> parseError (FancyError at complaints)

unexpected :: MonadParsec e s m => ErrorItem (Token s) -> m a
unexpected found = failure (Just found) Set.empty

customFailure :: MonadParsec e s m => e -> m a
customFailure e = fancyFailure (Set.singleton (ErrorCustom e))

region :: MonadParsec e s m => (ParseError s e -> ParseError s e) -> m a -> m a
region f p = do
  earlier <- fmap stateParseErrors getParserState
  updateErrors (const [])
  result <- observing p
  updateErrors (\errors -> map f errors ++ earlier)
  either (parseError . f) return result

updateErrors :: MonadParsec e s m => ([ParseError s e] -> [ParseError s e]) -> m ()
updateErrors f = updateParserState (\s -> s {stateParseErrors = f (stateParseErrors s)})

registerParseError :: MonadParsec e s m => ParseError s e -> m ()
registerParseError e = updateErrors (e :)

registerFailure :: MonadParsec e s m => Maybe (ErrorItem (Token s)) -> Set (ErrorItem (Token s)) -> m ()
registerFailure found wanted = getOffset >>= \at -> registerParseError (TrivialError at found wanted)

registerFancyFailure :: MonadParsec e s m => Set (ErrorFancy e) -> m ()
registerFancyFailure complaints = getOffset >>= \at -> registerParseError (FancyError at complaints)

single, anySingleBut :: MonadParsec e s m => Token s -> m (Token s)
single t = token (\found -> if found == t then Just found else Nothing) (Set.singleton (Tokens (t :| [])))
anySingleBut t = satisfy (/= t)

satisfy :: MonadParsec e s m => (Token s -> Bool) -> m (Token s)
satisfy p = token (\t -> if p t then Just t else Nothing) Set.empty

anySingle :: MonadParsec e s m => m (Token s)
anySingle = satisfy (const True)

oneOf, noneOf :: (Foldable f, MonadParsec e s m) => f (Token s) -> m (Token s)
oneOf ts = satisfy (`elem` ts)
noneOf ts = satisfy (`notElem` ts)

chunk :: MonadParsec e s m => Tokens s -> m (Tokens s)
chunk ts = tokens (==) ts

(<?>) :: MonadParsec e s m => m a -> String -> m a
p <?> name = label name p

match :: forall e s m a. MonadParsec e s m => m a -> m (Tokens s, a)
match p = do
  State input start _ _ <- getParserState
  x <- p
  end <- getOffset
  return (maybe (tokensToChunk (Proxy :: Proxy s) []) fst (takeN_ (end - start) input), x)

takeRest :: MonadParsec e s m => m (Tokens s)
takeRest = takeWhileP Nothing (const True)

atEnd :: MonadParsec e s m => m Bool
atEnd = option False (True <$ hidden eof)

getInput :: MonadParsec e s m => m s
getInput = fmap stateInput getParserState

setInput :: MonadParsec e s m => s -> m ()
setInput input = updateParserState (\s -> s {stateInput = input})

getSourcePos :: (TraversableStream s, MonadParsec e s m) => m SourcePos
getSourcePos = do
  s <- getParserState
  let !known = reachOffsetNoLine (stateOffset s) (statePosState s)
  setParserState s {statePosState = known}
  return (pstateSourcePos known)

getOffset :: MonadParsec e s m => m Int
getOffset = fmap stateOffset getParserState

setOffset :: MonadParsec e s m => Int -> m ()
setOffset offset = updateParserState (\s -> s {stateOffset = offset})

setParserState :: MonadParsec e s m => State s e -> m ()
setParserState s = updateParserState (const s)
