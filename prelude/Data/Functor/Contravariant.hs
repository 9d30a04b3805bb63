-- | Functors that consume their argument.
{-# STEPPED #-}
module Data.Functor.Contravariant
  ( Contravariant (..), phantom, (>$<), (>$$<), ($<)
  , Predicate (..), Comparison (..), defaultComparison, Equivalence (..), defaultEquivalence, comparisonEquivalence
  , Op (..)
  ) where

import qualified Control.Category as Category
import Data.Functor.Compose
import Data.Functor.Const
import Data.Functor.Product
import Data.Functor.Sum
import Data.Monoid (Alt (..))
import Data.Proxy

infixl 4 >$, $<, >$<, >$$<

class Contravariant f where
  contramap :: (a -> b) -> f b -> f a

  (>$) :: b -> f b -> f a
  x >$ m = contramap (const x) m

phantom :: (Functor f, Contravariant f) => f a -> f b
phantom m = () >$ (() <$ m)

($<) :: Contravariant f => f b -> b -> f a
m $< x = x >$ m

(>$<) :: Contravariant f => (a -> b) -> f b -> f a
f >$< m = contramap f m

(>$$<) :: Contravariant f => f b -> (a -> b) -> f a
m >$$< f = contramap f m

newtype Predicate a = Predicate {getPredicate :: a -> Bool}

instance Contravariant Predicate where contramap f (Predicate p) = Predicate (p . f)
instance Semigroup (Predicate a) where Predicate p <> Predicate q = Predicate (\x -> p x && q x)
instance Monoid (Predicate a) where mempty = Predicate (const True)

newtype Comparison a = Comparison {getComparison :: a -> a -> Ordering}
  deriving (Semigroup, Monoid)

instance Contravariant Comparison where contramap f (Comparison cmp) = Comparison (\x y -> cmp (f x) (f y))

defaultComparison :: Ord a => Comparison a
defaultComparison = Comparison compare

newtype Equivalence a = Equivalence {getEquivalence :: a -> a -> Bool}

instance Contravariant Equivalence where contramap f (Equivalence eq) = Equivalence (\x y -> eq (f x) (f y))
instance Semigroup (Equivalence a) where Equivalence p <> Equivalence q = Equivalence (\x y -> p x y && q x y)
instance Monoid (Equivalence a) where mempty = Equivalence (\_ _ -> True)

defaultEquivalence :: Eq a => Equivalence a
defaultEquivalence = Equivalence (==)

comparisonEquivalence :: Comparison a -> Equivalence a
comparisonEquivalence (Comparison cmp) = Equivalence (\x y -> cmp x y == EQ)

newtype Op a b = Op {getOp :: b -> a}
  deriving (Semigroup, Monoid)

instance Contravariant (Op a) where contramap f (Op g) = Op (g . f)

instance Category.Category Op where
  id = Op id
  Op f . Op g = Op (g . f)

instance Num a => Num (Op a b) where
  Op f + Op g = Op (\x -> f x + g x)
  Op f - Op g = Op (\x -> f x - g x)
  Op f * Op g = Op (\x -> f x * g x)
  abs (Op f) = Op (abs . f)
  signum (Op f) = Op (signum . f)
  fromInteger n = Op (const (fromInteger n))

instance Fractional a => Fractional (Op a b) where
  Op f / Op g = Op (\x -> f x / g x)
  fromRational r = Op (const (fromRational r))

instance Contravariant (Const a) where contramap _ (Const x) = Const x
instance Contravariant Proxy where contramap _ _ = Proxy
instance Contravariant f => Contravariant (Alt f) where contramap f (Alt m) = Alt (contramap f m)

instance (Functor f, Contravariant g) => Contravariant (Compose f g) where
  contramap f (Compose m) = Compose (fmap (contramap f) m)

instance (Contravariant f, Contravariant g) => Contravariant (Product f g) where
  contramap f (Pair m n) = Pair (contramap f m) (contramap f n)

instance (Contravariant f, Contravariant g) => Contravariant (Sum f g) where
  contramap f (InL m) = InL (contramap f m)
  contramap f (InR n) = InR (contramap f n)
