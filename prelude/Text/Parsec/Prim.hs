-- | The parser type, and the parsers that all others are made from.
module Text.Parsec.Prim
  ( ParsecT, Parsec, Stream (..), State (..), Consumed (..), Reply (..), runParsecT, mkPT
  , runPT, runP, runParserT, runParser, parse, parseTest
  , parsecMap, parserReturn, parserBind, parserFail, parserZero, parserPlus, mergeErrorReply
  , (<|>), (<?>), label, labels, try, lookAhead, unexpected, unknownError, sysUnExpectError
  , token, tokenPrim, tokenPrimEx, tokens, tokens', many, many1, skipMany, manyAccum
  , getPosition, setPosition, getInput, setInput, getParserState, setParserState, updateParserState
  , getState, putState, modifyState, setState, updateState
  ) where

import qualified Control.Applicative as Applicative
import qualified Control.Monad.Cont.Class as Class
import qualified Control.Monad.Error.Class as Class
import qualified Control.Monad.Reader.Class as Class
import qualified Control.Monad.State.Class as Class
import qualified Data.ByteString.Char8 as Bytes
import qualified Data.ByteString.Lazy.Char8 as LazyBytes
import qualified Data.Text as Text
import qualified Data.Text.Lazy as LazyText
import Needful.Base (ap)
import Needful.Transformer hiding (Alternative (..))
import Text.Parsec.Error
import Text.Parsec.Pos

infix 0 <?>
infixr 1 <|>

data State s u = State {stateInput :: s, statePos :: !SourcePos, stateUser :: !u}

data Consumed a = Consumed a | Empty !a
  deriving (Functor)

data Reply s u a = Ok a !(State s u) ParseError | Error ParseError
  deriving (Functor)

-- | A success carries the error of the alternatives that failed at the same place.
type Success s u a r = a -> State s u -> ParseError -> r

-- | Goes on in one of four ways: it succeeds or fails having consumed input, or does either having consumed none.
newtype ParsecT s u m a = ParsecT
  { run :: forall r. State s u
      -> Success s u a (m r) -> (ParseError -> m r) -> Success s u a (m r) -> (ParseError -> m r) -> m r
  }

type Parsec s u = ParsecT s u Identity

class Monad m => Stream s m t | s -> t where
  uncons :: s -> m (Maybe (t, s))

instance Monad m => Stream [t] m t where
  uncons [] = return Nothing
  uncons (t : ts) = return (Just (t, ts))

instance Monad m => Stream Text.Text m Char where uncons = return . Text.uncons
instance Monad m => Stream LazyText.Text m Char where uncons = return . LazyText.uncons
instance Monad m => Stream Bytes.ByteString m Char where uncons = return . Bytes.uncons
instance Monad m => Stream LazyBytes.ByteString m Char where uncons = return . LazyBytes.uncons

runParsecT :: Monad m => ParsecT s u m a -> State s u -> m (Consumed (m (Reply s u a)))
runParsecT p s = run p s (\x s' e -> as Consumed (Ok x s' e)) (as Consumed . Error) (\x s' e -> as Empty (Ok x s' e))
  (as Empty . Error)
  where
    as :: Monad m => (m a -> b) -> a -> m b
    as mark reply = return (mark (return reply))

mkPT :: Monad m => (State s u -> m (Consumed (m (Reply s u a)))) -> ParsecT s u m a
mkPT f = ParsecT $ \s ok failed stayed refused -> f s >>= \case
  Consumed reply -> reply >>= onReply ok failed
  Empty reply -> reply >>= onReply stayed refused

onReply :: Success s u a r -> (ParseError -> r) -> Reply s u a -> r
onReply success _ (Ok x s e) = success x s e
onReply _ failure (Error e) = failure e

runParserT, runPT :: Stream s m t => ParsecT s u m a -> u -> SourceName -> s -> m (Either ParseError a)
runParserT p user name input =
  run p (State input (initialPos name) user) succeed (return . Left) succeed (return . Left)
  where
    succeed :: Monad m => Success s u a (m (Either ParseError a))
    succeed x !_ _ = return (Right x)
runPT = runParserT

runParser, runP :: Stream s Identity t => Parsec s u a -> u -> SourceName -> s -> Either ParseError a
runParser p user name input = runIdentity (runParserT p user name input)
runP = runParser

parse :: Stream s Identity t => Parsec s () a -> SourceName -> s -> Either ParseError a
parse p = runParser p ()

parseTest :: (Stream s Identity t, Show a) => Parsec s () a -> s -> IO ()
parseTest p input = either (\e -> putStr "parse error at " >> print e) print (parse p "" input)

unknownError :: State s u -> ParseError
unknownError s = newErrorUnknown (statePos s)

sysUnExpectError :: String -> SourcePos -> Reply s u a
sysUnExpectError found position = Error (unforeseen found position)

unforeseen :: String -> SourcePos -> ParseError
unforeseen found position = newErrorMessage (SysUnExpect found) position

mergeErrorReply :: ParseError -> Reply s u a -> Reply s u a
mergeErrorReply e = onReply (\x s e' -> Ok x s (mergeError e e')) (Error . mergeError e)

parsecMap :: (a -> b) -> ParsecT s u m a -> ParsecT s u m b
parsecMap f p = ParsecT (\s ok failed stayed refused -> run p s (ok . f) failed (stayed . f) refused)

parserReturn :: a -> ParsecT s u m a
parserReturn x = ParsecT (\s _ _ stayed _ -> stayed x s (unknownError s))

parserBind :: ParsecT s u m a -> (a -> ParsecT s u m b) -> ParsecT s u m b
parserBind p f = ParsecT $ \s ok failed stayed refused ->
  let next success failure x s' e
        | errorIsUnknown e = run (f x) s' ok failed success failure
        | otherwise = run (f x) s' ok failed (merging e success) (failure . mergeError e)
   in run p s (next ok failed) failed (next stayed refused) refused

merging :: ParseError -> Success s u a r -> Success s u a r
merging e success x s e' = success x s (mergeError e e')

parserZero :: ParsecT s u m a
parserZero = ParsecT (\s _ _ _ refused -> refused (unknownError s))

parserPlus, (<|>) :: ParsecT s u m a -> ParsecT s u m a -> ParsecT s u m a
parserPlus p q = ParsecT $ \s ok failed stayed refused ->
  run p s ok failed stayed (\e -> run q s ok failed (merging e stayed) (refused . mergeError e))
(<|>) = parserPlus

complain :: Message -> ParsecT s u m a
complain message = ParsecT (\s _ _ _ refused -> refused (newErrorMessage message (statePos s)))

parserFail :: String -> ParsecT s u m a
parserFail text = complain (Message text)

unexpected :: Stream s m t => String -> ParsecT s u m a
unexpected text = complain (UnExpect text)

instance Functor (ParsecT s u m) where fmap = parsecMap

instance Applicative (ParsecT s u m) where
  pure = parserReturn
  (<*>) = ap
  p *> q = p >>= \_ -> q
  p <* q = p >>= \x -> q >>= \_ -> return x

instance Monad (ParsecT s u m) where (>>=) = parserBind
instance MonadFail (ParsecT s u m) where fail = parserFail

instance Applicative.Alternative (ParsecT s u m) where
  empty = parserZero
  (<|>) = parserPlus
  many = many
  some = many1

instance MonadPlus (ParsecT s u m)
instance Semigroup a => Semigroup (ParsecT s u m a) where (<>) = liftA2 (<>)
instance Monoid a => Monoid (ParsecT s u m a) where mempty = pure mempty

instance MonadTrans (ParsecT s u) where
  lift m = ParsecT (\s _ _ stayed _ -> m >>= \x -> stayed x s (unknownError s))

instance MonadIO m => MonadIO (ParsecT s u m) where liftIO = lift . liftIO
instance MonadState t m => MonadState t (ParsecT s u m) where state = lift . Class.state

instance MonadReader r m => MonadReader r (ParsecT s u m) where
  ask = lift Class.ask
  local f p = mkPT (Class.local f . runParsecT p)

instance MonadError e m => MonadError e (ParsecT s u m) where
  throwError = lift . Class.throwError
  catchError p handler = mkPT (\s -> Class.catchError (runParsecT p s) (\e -> runParsecT (handler e) s))

instance MonadCont m => MonadCont (ParsecT s u m) where
  callCC f = mkPT $ \s -> Class.callCC $ \escape ->
    runParsecT (f (\x -> mkPT (\s' -> escape (Empty (return (Ok x s' (unknownError s'))))))) s

(<?>), label :: ParsecT s u m a -> String -> ParsecT s u m a
p <?> name = labels p [name]
label = (<?>)

labels :: ParsecT s u m a -> [String] -> ParsecT s u m a
labels p names = ParsecT $ \s ok failed stayed refused ->
  run p s ok failed (\x s' e -> stayed x s' (if errorIsUnknown e then e else named e)) (refused . named)
  where
    named :: ParseError -> ParseError
    named e = foldr (addErrorMessage . Expect) (setErrorMessage (Expect (concat (take 1 names))) e) (drop 1 names)

try :: ParsecT s u m a -> ParsecT s u m a
try p = ParsecT (\s ok _ stayed refused -> run p s ok refused stayed refused)

lookAhead :: Stream s m t => ParsecT s u m a -> ParsecT s u m a
lookAhead p = ParsecT $ \s _ failed stayed refused ->
  let back x _ _ = stayed x s (unknownError s) in run p s back failed back refused

token :: Stream s Identity t => (t -> String) -> (t -> SourcePos) -> (t -> Maybe a) -> Parsec s u a
token describe place test = tokenPrim describe (\_ t rest -> place (maybe t fst (runIdentity (uncons rest)))) test

tokenPrim :: Stream s m t => (t -> String) -> (SourcePos -> t -> s -> SourcePos) -> (t -> Maybe a) -> ParsecT s u m a
tokenPrim describe advance test = tokenPrimEx describe advance Nothing test

tokenPrimEx
  :: Stream s m t
  => (t -> String) -> (SourcePos -> t -> s -> SourcePos) -> Maybe (SourcePos -> t -> s -> u -> u) -> (t -> Maybe a)
  -> ParsecT s u m a
tokenPrimEx describe advance update test =
  ParsecT $ \(State input position user) ok _ _ refused -> uncons input >>= \case
  Nothing -> refused (unforeseen "" position)
  Just (t, rest) -> case test t of
    Nothing -> refused (unforeseen (describe t) position)
    Just x ->
      let !s = State rest (advance position t rest) (maybe user (\f -> f position t rest user) update)
       in ok x s (unknownError s)

-- | A mismatch is reported at the start. After the first token it counts as consuming input, but not for the second.
tokens, tokens'
  :: (Stream s m t, Eq t) => ([t] -> String) -> (SourcePos -> [t] -> SourcePos) -> [t] -> ParsecT s u m [t]
tokens _ _ [] = return []
tokens describe advance wanted = ParsecT $ \(State input position user) ok failed _ refused ->
  let mismatch found = setErrorMessage (Expect (describe wanted)) (unforeseen found position)
      match _ [] rest = let !s = State rest (advance position wanted) user in ok wanted s (unknownError s)
      match failure (t : ts) text = uncons text >>= \case
        Just (found, rest) -> if t == found then match failed ts rest else failure (mismatch (describe [found]))
        Nothing -> failure (mismatch "")
   in match refused wanted input
tokens' describe advance wanted = try (tokens describe advance wanted)

many, many1 :: ParsecT s u m a -> ParsecT s u m [a]
many p = manyAccum (:) p >>= \xs -> return (reverse xs)
many1 p = p >>= \x -> many p >>= \xs -> return (x : xs)

skipMany :: ParsecT s u m a -> ParsecT s u m ()
skipMany p = manyAccum (\_ _ -> []) p >> return ()

manyAccum :: (a -> [a] -> [a]) -> ParsecT s u m a -> ParsecT s u m [a]
manyAccum add p = ParsecT $ \s ok failed stayed _ ->
  let more xs x s' _ = let !xs' = add x xs in run p s' (more xs') failed endless (ok xs' s')
   in run p s (more []) failed endless (stayed [] s)
  where
    endless :: Success s u a r
    endless _ _ _ =
      error "Text.ParserCombinators.Parsec.Prim.many: \
            \combinator 'many' is applied to a parser that accepts an empty string."

updateParserState :: (State s u -> State s u) -> ParsecT s u m (State s u)
updateParserState f = ParsecT (\s _ _ stayed _ -> let s' = f s in stayed s' s' (unknownError s'))

getParserState :: Monad m => ParsecT s u m (State s u)
getParserState = updateParserState id

setParserState :: Monad m => State s u -> ParsecT s u m (State s u)
setParserState s = updateParserState (const s)

getPosition :: Monad m => ParsecT s u m SourcePos
getPosition = fmap statePos getParserState

setPosition :: Monad m => SourcePos -> ParsecT s u m ()
setPosition position = () <$ updateParserState (\s -> s {statePos = position})

getInput :: Monad m => ParsecT s u m s
getInput = fmap stateInput getParserState

setInput :: Monad m => s -> ParsecT s u m ()
setInput input = () <$ updateParserState (\s -> s {stateInput = input})

getState :: Monad m => ParsecT s u m u
getState = fmap stateUser getParserState

putState, setState :: Monad m => u -> ParsecT s u m ()
putState user = modifyState (const user)
setState = putState

modifyState, updateState :: Monad m => (u -> u) -> ParsecT s u m ()
modifyState f = () <$ updateParserState (\s -> s {stateUser = f (stateUser s)})
updateState = modifyState
