-- trace: runState fresh 5
-- trace: runState fresh 5 @ -s value
newtype State s a = State { runState :: s -> (a, s) }

instance Functor (State s) where fmap f m = m >>= return . f
instance Applicative (State s) where
  pure x = State (\s -> (x, s))
  f <*> x = f >>= (<$> x)
instance Monad (State s) where
  m >>= k = State (\s -> case runState m s of (x, s') -> runState (k x) s')

get = State (\s -> (s, s))
put s = State (\_ -> ((), s))

fresh :: State Int Int
fresh = do
  n <- get
  put (n + 1)
  pure n
