{-# LANGUAGE FunctionalDependencies, UndecidableInstances #-}
data Z = Z
data S n = S n
class Add a b c | a b -> c where add :: a -> b -> c
instance Add Z b b where add _ b = b
instance Add a b c => Add (S a) b (S c) where add (S a) b = S (add a b)
three = add (S (S Z)) (S Z)
-- ===
{-# LANGUAGE FunctionalDependencies #-}
class Container c e | c -> e where
  empty :: c
  insert :: e -> c -> c
instance Container [a] a where { empty = []; insert = (:) }
twice x y c = insert x (insert y c)
word = twice 'a' 'b' "c"
fill :: (Container c e, Num e) => c -> c
fill = insert 1
-- ===
import Control.Monad.Except
import Control.Monad.Reader
import Control.Monad.State
newtype App a = App (ReaderT Int (StateT String (Except String)) a)
  deriving (Functor, Applicative, Monad, MonadReader Int, MonadState String, MonadError String)
newtype Counter m a = Counter (StateT Int m a) deriving (Functor, Applicative, Monad, MonadState Int, MonadIO, MonadTrans)
tick () = do { n <- get; put (n + 1); gets show }
step :: App ()
step = do { n <- ask; modify (++ show n); when (n > 3) (throwError "big") }
main = evalStateT (tick () >>= liftIO . putStrLn) 0
-- ===
class Pretty a where pretty :: a -> String
instance {-# OVERLAPPABLE #-} Show a => Pretty [a] where pretty = show
instance Pretty [Char] where pretty = id
both = pretty "a" ++ pretty [True]
-- ===
type Number a = (Show a, Num a)
type Both a = (Number a, Ord a)
f :: Both a => a -> String
f x = show (max x 1)
-- ===
data Rose f a = Rose a (f (Rose f a)) deriving (Functor, Foldable, Traversable)
data Mixed a = Mixed [(Int, Maybe a)] ((a -> Int) -> a) | None deriving Functor
data Apply f a = Apply (f a) deriving (Eq, Show)
data Even a = Zero | Even a (Odd a) deriving (Eq, Ord, Show, Read)
data Odd a = Odd (Even a) deriving (Eq, Ord, Show, Read)
data Phantom a = Phantom deriving (Eq, Show)
data Never deriving (Eq, Ord, Show, Read)
shown = show (Phantom :: Phantom (Int -> Int)) ++ show (Odd (Even 'a' (Odd Zero))) ++ show (Apply "a")
-- ===
{-# LANGUAGE UndecidableInstances #-}
newtype Fix f = Fix (f (Fix f))
deriving instance Show (f (Fix f)) => Show (Fix f)
shown = show (Fix (Just (Fix Nothing)))
-- ===
import Data.Kind
import Data.Proxy
class Monad m => Logs (m :: Type -> Type) where
  say :: String -> m ()
  sayAll :: forall t. Foldable t => t String -> m ()
  sayAll = mapM_ (say :: String -> m ())
data Wrap (f :: Type -> Type) = Wrap (f Int)
proxies = (Proxy :: Proxy Maybe, Proxy :: Proxy Int)
-- ===
data Pair a = Pair a a
instance Show a => Show (Pair a) where
  show :: Show a => Pair a -> String
  show (Pair x y) = inner x ++ inner y
    where inner :: a -> String
          inner = show
instance Foldable Pair where
  foldMap :: forall m b. Monoid m => (b -> m) -> Pair b -> m
  foldMap f (Pair x y) = f x <> (f y :: m)
-- ===
type Table = []
type Row = Table Int
class Named a where named :: a -> String
instance Named Row where named _ = "row"
instance Named (a -> b) where named _ = "function"
both = named [1 :: Int] ++ named not
-- ===
import qualified Data.Map as M
import Data.IORef
class C a where
  table :: a -> M.Map Int [a]
  cell :: IO (IORef a) -> (forall b. b -> a) -> Maybe a
instance C Int
newtype Age = Age Int deriving (Eq, C)
-- ===
import Control.Monad.State
class Monad m => Nested m where nested :: m (m a) -> m a
instance Monad m => Nested (StateT s m) where nested = join
newtype App a = App (StateT Int IO a) deriving (Functor, Applicative, Monad, MonadIO, MonadState Int, Nested)
-- ===
{-# LANGUAGE RoleAnnotations #-}
type role Tagged phantom _
data Tagged t a = Tagged a
data Even a = Stop | Even a (Odd a)
data Odd a = Odd (Even a)
class C a where c :: Tagged [a] a -> Odd a
instance C Int
newtype Age = Age Int deriving C
-- ===
{-# LANGUAGE GADTs #-}
data Indexed i a where Indexed :: a -> Indexed Int a
data Wrap f = Wrap (f Int)
class C f where c :: Wrap f -> Indexed Int (f Int)
instance C []
newtype Stack a = Stack [a] deriving C
