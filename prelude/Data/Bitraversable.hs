-- | Traversals of structures with two kinds of element.
{-# STEPPED #-}
module Data.Bitraversable
  ( Bitraversable (..), bisequenceA, bisequence, bimapM, bifor, biforM, bimapAccumL, bimapAccumR
  , bimapDefault, bifoldMapDefault
  ) where

import Data.Bifoldable
import Data.Bifunctor
import Data.Functor.Const
import Data.Functor.Identity
import Data.Semigroup (Arg (..))
import Needful.Accumulate

class (Bifunctor t, Bifoldable t) => Bitraversable t where
  bitraverse :: Applicative f => (a -> f c) -> (b -> f d) -> t a b -> f (t c d)

instance Bitraversable Either where bitraverse f g = either (fmap Left . f) (fmap Right . g)
instance Bitraversable Const where bitraverse f _ (Const x) = fmap Const (f x)
instance Bitraversable Arg where bitraverse f g (Arg x y) = liftA2 Arg (f x) (g y)
instance Bitraversable (,) where bitraverse f g ~(x, y) = liftA2 (,) (f x) (g y)
instance Bitraversable ((,,) a) where bitraverse f g ~(a, x, y) = liftA2 (a,,) (f x) (g y)
instance Bitraversable ((,,,) a b) where bitraverse f g ~(a, b, x, y) = liftA2 (a,b,,) (f x) (g y)
instance Bitraversable ((,,,,) a b c) where bitraverse f g ~(a, b, c, x, y) = liftA2 (a,b,c,,) (f x) (g y)

bimapM :: (Bitraversable t, Applicative f) => (a -> f c) -> (b -> f d) -> t a b -> f (t c d)
bimapM = bitraverse

bisequence, bisequenceA :: (Bitraversable t, Applicative f) => t (f a) (f b) -> f (t a b)
bisequence t = bitraverse id id t
bisequenceA = bisequence

bifor, biforM :: (Bitraversable t, Applicative f) => t a b -> (a -> f c) -> (b -> f d) -> f (t c d)
bifor t f g = bitraverse f g t
biforM = bifor

bimapAccumL, bimapAccumR :: Bitraversable t => (s -> a -> (s, c)) -> (s -> b -> (s, d)) -> s -> t a b -> (s, t c d)
bimapAccumL f g s t = rightwards (bitraverse (Rightwards . flip f) (Rightwards . flip g) t) s
bimapAccumR f g s t = leftwards (bitraverse (Leftwards . flip f) (Leftwards . flip g) t) s

bimapDefault :: Bitraversable t => (a -> b) -> (c -> d) -> t a c -> t b d
bimapDefault f g t = runIdentity (bitraverse (Identity . f) (Identity . g) t)

bifoldMapDefault :: (Bitraversable t, Monoid m) => (a -> m) -> (b -> m) -> t a b -> m
bifoldMapDefault f g t = getConst (bitraverse (Const . f) (Const . g) t)
