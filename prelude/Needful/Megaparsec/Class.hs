-- | The class of parsers, and how it passes through a monad transformer.
module Needful.Megaparsec.Class (State (..), MonadParsec (..)) where

import Control.Monad (MonadPlus)
import Control.Monad.Trans.Class
import Control.Monad.Trans.Identity (IdentityT (..))
import Control.Monad.Trans.Reader (ReaderT (..))
import qualified Control.Monad.Trans.State.Lazy as Lazy
import qualified Control.Monad.Trans.State.Strict as Strict
import qualified Control.Monad.Trans.Writer.Lazy as Lazy
import qualified Control.Monad.Trans.Writer.Strict as Strict
import Data.Set (Set)
import Needful.Megaparsec.Stream
import Text.Megaparsec.Error

-- | The errors are those that have been put off until the end.
data State s e =
  State {stateInput :: s, stateOffset :: !Int, statePosState :: PosState s, stateParseErrors :: [ParseError s e]}

deriving instance (Show s, Show (Token s), Show e) => Show (State s e)
deriving instance (Eq s, Eq (Token s), Eq e) => Eq (State s e)

class (Stream s, MonadPlus m) => MonadParsec e s m | m -> e s where
  parseError :: ParseError s e -> m a
  label :: String -> m a -> m a

  hidden :: m a -> m a
  hidden p = label "" p

  try, lookAhead :: m a -> m a
  notFollowedBy :: m a -> m ()
  withRecovery :: (ParseError s e -> m a) -> m a -> m a
  observing :: m a -> m (Either (ParseError s e) a)
  eof :: m ()
  token :: (Token s -> Maybe a) -> Set (ErrorItem (Token s)) -> m a
  tokens :: (Tokens s -> Tokens s -> Bool) -> Tokens s -> m (Tokens s)
  takeWhileP, takeWhile1P :: Maybe String -> (Token s -> Bool) -> m (Tokens s)
  takeP :: Maybe String -> Int -> m (Tokens s)
  getParserState :: m (State s e)
  updateParserState :: (State s e -> State s e) -> m ()

-- | Runs an action in the monad below, and gives its result with an action that repeats its effect on the layer above.
newtype Lowering t m = Lowering (forall a. t m a -> m (a, t m ()))

class MonadTrans t => Layer t where
  lowering :: Monad m => t m (Lowering t m)

instance Layer IdentityT where
  lowering = return (Lowering (\m -> fmap (, return ()) (runIdentityT m)))

instance Layer (ReaderT r) where
  lowering = ReaderT (\r -> return (Lowering (\m -> fmap (, return ()) (runReaderT m r))))

instance Layer (Lazy.StateT s) where
  lowering = Lazy.gets (\s -> Lowering (\m -> fmap (fmap Lazy.put) (Lazy.runStateT m s)))

instance Layer (Strict.StateT s) where
  lowering = Strict.gets (\s -> Lowering (\m -> fmap (fmap Strict.put) (Strict.runStateT m s)))

instance Monoid w => Layer (Lazy.WriterT w) where
  lowering = return (Lowering (\m -> fmap (fmap Lazy.tell) (Lazy.runWriterT m)))

instance Monoid w => Layer (Strict.WriterT w) where
  lowering = return (Lowering (\m -> fmap (fmap Strict.tell) (Strict.runWriterT m)))

resume :: Monad m => (a, m ()) -> m a
resume (x, effect) = effect >> return x

instance {-# OVERLAPPABLE #-} (Layer t, MonadParsec e s m, MonadPlus (t m)) => MonadParsec e s (t m) where
  parseError e = lift (parseError e)
  label name p = lowering >>= \(Lowering run) -> lift (label name (run p)) >>= resume
  try p = lowering >>= \(Lowering run) -> lift (try (run p)) >>= resume
  lookAhead p = lowering >>= \(Lowering run) -> lift (fmap fst (lookAhead (run p)))
  notFollowedBy p = lowering >>= \(Lowering run) -> lift (notFollowedBy (run p))
  withRecovery handler p = lowering >>= \(Lowering run) -> lift (withRecovery (run . handler) (run p)) >>= resume
  observing p = lowering >>= \(Lowering run) -> lift (observing (run p)) >>= traverse resume
  eof = lift eof
  token test wanted = lift (token test wanted)
  tokens same wanted = lift (tokens same wanted)
  takeWhileP name p = lift (takeWhileP name p)
  takeWhile1P name p = lift (takeWhile1P name p)
  takeP name n = lift (takeP name n)
  getParserState = lift getParserState
  updateParserState f = lift (updateParserState f)
