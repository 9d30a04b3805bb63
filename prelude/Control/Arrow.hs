-- | Arrows: computations that are wired together as functions are.
{-# STEPPED #-}
module Control.Arrow
  ( Arrow (..), ArrowZero (..), ArrowPlus (..), ArrowChoice (..), ArrowApply (..), ArrowLoop (..)
  , Kleisli (..), ArrowMonad (..)
  , returnA, (>>>), (<<<), (^>>), (>>^), (<<^), (^<<), leftApp
  ) where

import Control.Category (Category, (<<<), (>>>))
import qualified Control.Category as Category
import Control.Monad.Fix
import Needful.Base (Alternative (..), MonadPlus (..), suspended)

infixr 5 <+>
infixr 3 ***, &&&
infixr 2 +++, |||
infixr 1 ^>>, >>^, <<^, ^<<

class Category a => Arrow a where
  arr :: (b -> c) -> a b c

  first :: a b c -> a (b, d) (c, d)
  first f = f *** Category.id

  second :: a b c -> a (d, b) (d, c)
  second g = Category.id *** g

  (***) :: a b c -> a b' c' -> a (b, b') (c, c')
  f *** g = first f >>> exchange ^>> first g >>^ exchange

  (&&&) :: a b c -> a b c' -> a b (c, c')
  f &&& g = (\x -> (x, x)) ^>> f *** g

class Arrow a => ArrowZero a where
  zeroArrow :: a b c

class ArrowZero a => ArrowPlus a where
  (<+>) :: a b c -> a b c -> a b c

class Arrow a => ArrowChoice a where
  left :: a b c -> a (Either b d) (Either c d)
  left f = f +++ Category.id

  right :: a b c -> a (Either d b) (Either d c)
  right g = Category.id +++ g

  (+++) :: a b c -> a b' c' -> a (Either b b') (Either c c')
  f +++ g = left f >>> either Right Left ^>> left g >>^ either Right Left

  (|||) :: a b d -> a c d -> a (Either b c) d
  f ||| g = f +++ g >>^ either id id

class Arrow a => ArrowApply a where
  app :: a (a b c, b) c

class Arrow a => ArrowLoop a where
  loop :: a (b, d) (c, d) -> a b c

-- | A lazy swap.
exchange :: (a, b) -> (b, a)
exchange ~(x, y) = (y, x)

returnA :: Arrow a => a b b
returnA = Category.id

(^>>) :: Arrow a => (b -> c) -> a c d -> a b d
f ^>> g = arr f >>> g

(>>^) :: Arrow a => a b c -> (c -> d) -> a b d
f >>^ g = f >>> arr g

(<<^) :: Arrow a => a c d -> (b -> c) -> a b d
g <<^ f = f ^>> g

(^<<) :: Arrow a => (c -> d) -> a b c -> a b d
g ^<< f = f >>^ g

leftApp :: ArrowApply a => a b c -> a (Either b d) (Either c d)
leftApp f = either (\x -> (const x ^>> f >>^ Left, ())) (\y -> (arr (const (Right y)), ())) ^>> app

instance Arrow (->) where
  arr f = f
  first f ~(x, y) = (f x, y)
  second g ~(x, y) = (x, g y)
  (f *** g) ~(x, y) = (f x, g y)
  (f &&& g) x = (f x, g x)

instance ArrowChoice (->) where
  f +++ g = either (Left . f) (Right . g)
  f ||| g = either f g

instance ArrowApply (->) where
  app (f, x) = f x

instance ArrowLoop (->) where
  loop f x = fst (fix (\result -> f (x, suspended (snd result))))

-- | Functions with an effect.
newtype Kleisli m a b = Kleisli {runKleisli :: a -> m b}
  deriving Functor

instance Applicative m => Applicative (Kleisli m a) where
  pure y = Kleisli (\_ -> pure y)
  Kleisli f <*> Kleisli g = Kleisli (\x -> f x <*> g x)

instance Alternative m => Alternative (Kleisli m a) where
  empty = Kleisli (\_ -> empty)
  Kleisli f <|> Kleisli g = Kleisli (\x -> f x <|> g x)

instance Monad m => Monad (Kleisli m a) where
  Kleisli f >>= k = Kleisli (\x -> f x >>= \y -> runKleisli (k y) x)

instance MonadPlus m => MonadPlus (Kleisli m a) where
  mzero = zeroArrow
  mplus f g = f <+> g

instance Monad m => Category (Kleisli m) where
  id = Kleisli return
  Kleisli g . Kleisli f = Kleisli (\x -> f x >>= g)

instance Monad m => Arrow (Kleisli m) where
  arr f = Kleisli (return . f)
  first (Kleisli f) = Kleisli (\ ~(x, y) -> f x >>= \x' -> return (x', y))
  second (Kleisli g) = Kleisli (\ ~(x, y) -> g y >>= \y' -> return (x, y'))

instance MonadPlus m => ArrowZero (Kleisli m) where
  zeroArrow = Kleisli (\_ -> mzero)

instance MonadPlus m => ArrowPlus (Kleisli m) where
  Kleisli f <+> Kleisli g = Kleisli (\x -> mplus (f x) (g x))

instance Monad m => ArrowChoice (Kleisli m) where
  f +++ g = (f >>^ Left) ||| (g >>^ Right)
  Kleisli f ||| Kleisli g = Kleisli (either f g)

instance Monad m => ArrowApply (Kleisli m) where
  app = Kleisli (\(Kleisli f, x) -> f x)

instance MonadFix m => ArrowLoop (Kleisli m) where
  loop (Kleisli f) = Kleisli (\x -> fmap fst (mfix (\result -> f (x, suspended (snd result)))))

-- | An arrow that needs no input.
newtype ArrowMonad a b = ArrowMonad (a () b)

instance Arrow a => Functor (ArrowMonad a) where
  fmap f (ArrowMonad m) = ArrowMonad (m >>^ f)

instance Arrow a => Applicative (ArrowMonad a) where
  pure x = ArrowMonad (arr (const x))
  ArrowMonad m <*> ArrowMonad n = ArrowMonad (m &&& n >>^ uncurry id)

instance ArrowApply a => Monad (ArrowMonad a) where
  ArrowMonad m >>= f = ArrowMonad (m >>> (\x -> let ArrowMonad n = f x in (n, ())) ^>> app)

instance ArrowPlus a => Alternative (ArrowMonad a) where
  empty = ArrowMonad zeroArrow
  ArrowMonad m <|> ArrowMonad n = ArrowMonad (m <+> n)

instance (ArrowApply a, ArrowPlus a) => MonadPlus (ArrowMonad a)
