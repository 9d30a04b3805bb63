-- | The parser type.
module Needful.Megaparsec.Parser (ParsecT, runToEnd) where

import qualified Control.Monad.Error.Class as Class
import qualified Control.Monad.Reader.Class as Class
import qualified Control.Monad.State.Class as Class
import Data.Proxy
import Data.Set (Set)
import qualified Data.Set as Set
import Needful.Base (IsString (..), NonEmpty (..))
import Needful.Megaparsec.Class
import Needful.Megaparsec.Stream
import Needful.Transformer
import Text.Megaparsec.Error

-- | What else could have come where a parser succeeded, in groups. A label replaces the first group.
type Hints s = [Set (ErrorItem (Token s))]

type Success e s a r = a -> State s e -> Hints s -> r

type Failure e s r = ParseError s e -> State s e -> r

-- | Goes on in one of four ways: it succeeds or fails having consumed input, or does either having consumed none.
newtype ParsecT e s m a = ParsecT
  { run :: forall r. State s e
      -> Success e s a (m r) -> Failure e s (m r) -> Success e s a (m r) -> Failure e s (m r) -> m r
  }

-- | Whether input was consumed, the state at the end, and the result.
data Reply e s a = Reply Bool (State s e) (Either (ParseError s e) a)

reply :: Monad m => ParsecT e s m a -> State s e -> m (Reply e s a)
reply p s = run p s (\x s' _ -> return (Reply True s' (Right x))) (\e s' -> return (Reply True s' (Left e)))
  (\x s' _ -> return (Reply False s' (Right x))) (\e s' -> return (Reply False s' (Left e)))

fromReply :: Monad m => (State s e -> m (Reply e s a)) -> ParsecT e s m a
fromReply f = ParsecT $ \s ok failed stayed refused -> f s >>= \(Reply hasConsumed s' result) -> case result of
  Right x -> (if hasConsumed then ok else stayed) x s' []
  Left e -> (if hasConsumed then failed else refused) e s'

runToEnd :: Monad m => ParsecT e s m a -> State s e -> m (State s e, Either (ParseError s e) a)
runToEnd p s = fmap (\(Reply _ s' result) -> (s', result)) (reply p s)

hintsOf :: State s e -> ParseError s e -> Hints s
hintsOf s (TrivialError at _ wanted) | at == stateOffset s && not (null wanted) = [wanted]
hintsOf _ _ = []

withHints :: Stream s => Hints s -> ParseError s e -> ParseError s e
withHints hints (TrivialError at found wanted) = TrivialError at found (Set.unions (wanted : hints))
withHints _ e = e

instance Functor (ParsecT e s m) where
  fmap f p = ParsecT (\s ok failed stayed refused -> run p s (ok . f) failed (stayed . f) refused)

instance Stream s => Applicative (ParsecT e s m) where
  pure x = ParsecT (\s _ _ stayed _ -> stayed x s [])
  p <*> q = p >>= \f -> fmap f q
  p *> q = p >>= \_ -> q
  p <* q = p >>= \x -> x <$ q

instance Stream s => Monad (ParsecT e s m) where
  p >>= f = ParsecT $ \s ok failed stayed refused ->
    let next success failure x s' [] = run (f x) s' ok failed success failure
        next success failure x s' hints =
          run (f x) s' ok failed (\y s'' more -> success y s'' (hints ++ more)) (failure . withHints hints)
     in run p s (next ok failed) failed (next stayed refused) refused

instance Stream s => MonadFail (ParsecT e s m) where
  fail message =
    ParsecT (\s _ _ _ refused -> refused (FancyError (stateOffset s) (Set.singleton (ErrorFail message))) s)

instance (Ord e, Stream s) => Alternative (ParsecT e s m) where
  empty = ParsecT (\s _ _ _ refused -> refused (TrivialError (stateOffset s) Nothing Set.empty) s)
  p <|> q = ParsecT $ \s ok failed stayed refused -> run p s ok failed stayed $ \e reached ->
    let merged failure e' s' = failure (e' <> e) (if stateOffset reached > stateOffset s' then reached else s')
     in run q s ok (merged failed) (\x s' hints -> stayed x s' (hintsOf s' e ++ hints)) (merged refused)

instance (Ord e, Stream s) => MonadPlus (ParsecT e s m)
instance (Stream s, Semigroup a) => Semigroup (ParsecT e s m a) where (<>) = liftA2 (<>)
instance (Stream s, Monoid a) => Monoid (ParsecT e s m a) where mempty = pure mempty

instance (a ~ Tokens s, IsString a, Eq a, Stream s, Ord e) => IsString (ParsecT e s m a) where
  fromString text = tokens (==) (fromString text)

instance Stream s => MonadTrans (ParsecT e s) where
  lift m = ParsecT (\s _ _ stayed _ -> m >>= \x -> stayed x s [])

instance (Stream s, MonadIO m) => MonadIO (ParsecT e s m) where liftIO = lift . liftIO
instance (Stream s, MonadState t m) => MonadState t (ParsecT e s m) where state = lift . Class.state

instance (Stream s, MonadReader r m) => MonadReader r (ParsecT e s m) where
  ask = lift Class.ask
  local f p = fromReply (Class.local f . reply p)

instance (Stream s, MonadError e' m) => MonadError e' (ParsecT e s m) where
  throwError = lift . Class.throwError
  catchError p handler = fromReply (\s -> Class.catchError (reply p s) (\e -> reply (handler e) s))

item :: [t] -> ErrorItem t
item [] = EndOfInput
item (t : ts) = Tokens (t :| ts)

-- | Fails on the next token.
unwanted :: Stream s => Set (ErrorItem (Token s)) -> State s e -> ParseError s e
unwanted wanted s = TrivialError (stateOffset s) (Just (item [t | Just (t, _) <- [take1_ (stateInput s)]])) wanted

named :: Maybe String -> Set (ErrorItem t)
named (Just (c : cs)) = Set.singleton (Label (c :| cs))
named _ = Set.empty

-- | The state with so many tokens gone, and this input left.
past :: Int -> s -> State s e -> State s e
past n rest (State _ offset known delayed) = State rest (offset + n) known delayed

-- | With equalities, so that this is chosen over the instance for transformers before the other types are known.
instance (Ord e, Stream s, e' ~ e, s' ~ s) => MonadParsec e' s' (ParsecT e s m) where
  parseError e = ParsecT (\s _ _ _ refused -> refused e s)

  label name p = ParsecT $ \s ok failed stayed refused ->
    let renamed hints = [named (Just name) | not (null hints), name /= ""] ++ drop 1 hints
        relabelled (TrivialError at found _) = TrivialError at found (named (Just name))
        relabelled e = e
     in run p s (if null name then \x s' -> ok x s' . renamed else ok) failed (\x s' -> stayed x s' . renamed)
       (refused . relabelled)

  try p = ParsecT (\s ok _ stayed refused -> let back e _ = refused e s in run p s ok back stayed back)

  lookAhead p =
    ParsecT (\s _ failed stayed refused -> let back x _ _ = stayed x s [] in run p s back failed back refused)

  notFollowedBy p = ParsecT $ \s _ _ stayed refused ->
    let present _ _ _ = refused (unwanted Set.empty s) s
        absent _ _ = stayed () s []
     in run p s present absent present absent

  withRecovery handler p = ParsecT $ \s ok failed stayed refused ->
    let recover keeps failure e reached = run (handler e) reached
          (\x s' _ -> ok x s' (if keeps then hintsOf s' e else [])) (\_ _ -> failure e reached)
          (\x s' _ -> stayed x s' (hintsOf s' e)) (\_ _ -> failure e reached)
     in run p s ok (recover False failed) stayed (recover True refused)

  observing p = ParsecT $ \s ok _ stayed _ ->
    run p s (ok . Right) (\e s' -> ok (Left e) s' []) (stayed . Right) (\e s' -> stayed (Left e) s' (hintsOf s' e))

  eof = ParsecT $ \s _ _ stayed refused ->
    if null (take1_ (stateInput s)) then stayed () s [] else refused (unwanted (Set.singleton EndOfInput) s) s

  token test wanted = ParsecT $ \s ok _ _ refused -> case take1_ (stateInput s) of
    Just (t, rest) | Just x <- test t -> let !s' = past 1 rest s in ok x s' []
    _ -> refused (unwanted wanted s) s

  tokens same wanted = ParsecT $ \s ok _ stayed refused ->
    let stream = Proxy :: Proxy s
        n = chunkLength stream wanted
     in case takeN_ n (stateInput s) of
          Just (found, rest) | same wanted found -> (if n == 0 then stayed else ok) found (past n rest s) []
          other ->
            let found = item (foldMap (chunkToTokens stream . fst) other)
             in refused
               (TrivialError (stateOffset s) (Just found) (Set.singleton (item (chunkToTokens stream wanted)))) s

  takeWhileP name p = ParsecT $ \s ok _ stayed _ -> case takeWhile_ p (stateInput s) of
    (found, rest) ->
      let !n = chunkLength (Proxy :: Proxy s) found
       in (if n == 0 then stayed else ok) found (past n rest s) (filter (not . null) [named name])

  takeWhile1P name p = ParsecT $ \s ok failed _ refused ->
    run (takeWhileP name p) s ok failed (\_ _ _ -> refused (unwanted (named name) s) s) refused

  takeP name n = ParsecT $ \s ok _ _ refused -> case takeN_ n (stateInput s) of
    Just (found, rest) | chunkLength (Proxy :: Proxy s) found == max 0 n -> ok found (past (max 0 n) rest s) []
    other ->
      let end = stateOffset s + maybe 0 (chunkLength (Proxy :: Proxy s) . fst) other
       in refused (TrivialError end (Just EndOfInput) (named name)) s

  getParserState = ParsecT (\s _ _ stayed _ -> stayed s s [])

  updateParserState f = ParsecT (\s _ _ stayed _ -> stayed () (f s) [])
