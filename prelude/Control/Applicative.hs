-- | Applicative functors, and those with a choice.
{-# STEPPED #-}
module Control.Applicative
  ( Applicative (pure, (<*>), liftA2, (*>), (<*)), Alternative (empty, (<|>), some, many)
  , Const (..), WrappedMonad (..), WrappedArrow (..), ZipList (..)
  , (<$>), (<$), (<**>), liftA, liftA3, optional, asum
  ) where

import Control.Arrow (Arrow (..), ArrowPlus (..), ArrowZero (..), (>>^))
import Data.Foldable (asum)
import Data.Functor.Const
import Needful.Base

infixl 4 <**>

(<**>) :: Applicative f => f a -> f (a -> b) -> f b
m <**> n = liftA2 (\x f -> f x) m n

liftA :: Applicative f => (a -> b) -> f a -> f b
liftA f m = pure f <*> m

liftA3 :: Applicative f => (a -> b -> c -> d) -> f a -> f b -> f c -> f d
liftA3 f ma mb mc = liftA2 f ma mb <*> mc

optional :: Alternative f => f a -> f (Maybe a)
optional m = fmap Just m <|> pure Nothing

-- | Lists that combine position by position.
newtype ZipList a = ZipList {getZipList :: [a]}
  deriving (Eq, Ord, Show, Read, Functor, Foldable, Traversable)

instance Applicative ZipList where
  pure x = let xs = x : suspended xs in ZipList xs
  liftA2 f (ZipList xs) (ZipList ys) = ZipList (zipWith f xs ys)

instance Alternative ZipList where
  empty = ZipList []
  ZipList xs <|> ZipList ys = ZipList (xs ++ drop (length xs) ys)

newtype WrappedMonad m a = WrapMonad {unwrapMonad :: m a}

instance Monad m => Functor (WrappedMonad m) where
  fmap f m = liftM f m

instance Monad m => Applicative (WrappedMonad m) where
  pure x = WrapMonad (return x)
  m <*> n = ap m n

instance Monad m => Monad (WrappedMonad m) where
  WrapMonad m >>= f = WrapMonad (m >>= unwrapMonad . f)

instance MonadPlus m => Alternative (WrappedMonad m) where
  empty = WrapMonad mzero
  WrapMonad m <|> WrapMonad n = WrapMonad (mplus m n)

newtype WrappedArrow a b c = WrapArrow {unwrapArrow :: a b c}

instance Arrow a => Functor (WrappedArrow a b) where
  fmap f (WrapArrow m) = WrapArrow (m >>^ f)

instance Arrow a => Applicative (WrappedArrow a b) where
  pure x = WrapArrow (arr (const x))
  liftA2 f (WrapArrow m) (WrapArrow n) = WrapArrow (m &&& n >>^ uncurry f)

instance ArrowPlus a => Alternative (WrappedArrow a b) where
  empty = WrapArrow zeroArrow
  WrapArrow m <|> WrapArrow n = WrapArrow (m <+> n)
