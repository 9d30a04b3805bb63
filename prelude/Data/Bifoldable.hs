-- | Folds over structures with two kinds of element.
{-# STEPPED #-}
module Data.Bifoldable
  ( Bifoldable (..), bifoldr', bifoldr1, bifoldrM, bifoldl', bifoldl1, bifoldlM, bitraverse_, bifor_, bimapM_, biforM_
  , bimsum, bisequenceA_, bisequence_, biasum, biList, binull, bilength, bielem, bimaximum, biminimum, bisum, biproduct
  , biconcat, biconcatMap, biand, bior, biany, biall, bimaximumBy, biminimumBy, binotElem, bifind
  ) where

import Data.Foldable
import Data.Functor.Const
import Data.Semigroup (Arg (..))
import Needful.Base (Alternative, Dual (..), Endo (..))

class Bifoldable p where
  bifold :: Monoid m => p m m -> m
  bifold t = bifoldMap id id t

  bifoldMap :: Monoid m => (a -> m) -> (b -> m) -> p a b -> m
  bifoldMap f g t = bifoldr (mappend . f) (mappend . g) mempty t

  bifoldr :: (a -> c -> c) -> (b -> c -> c) -> c -> p a b -> c
  bifoldr f g z t = appEndo (bifoldMap (Endo . f) (Endo . g) t) z

  bifoldl :: (c -> a -> c) -> (c -> b -> c) -> c -> p a b -> c
  bifoldl f g z t = appEndo (getDual (bifoldMap (Dual . Endo . flip f) (Dual . Endo . flip g) t)) z

instance Bifoldable Either where bifoldMap = either
instance Bifoldable Const where bifoldMap f _ (Const x) = f x
instance Bifoldable Arg where bifoldMap f g (Arg x y) = f x <> g y
instance Bifoldable (,) where bifoldMap f g ~(x, y) = f x <> g y
instance Bifoldable ((,,) a) where bifoldMap f g ~(_, x, y) = f x <> g y
instance Bifoldable ((,,,) a b) where bifoldMap f g ~(_, _, x, y) = f x <> g y
instance Bifoldable ((,,,,) a b c) where bifoldMap f g ~(_, _, _, x, y) = f x <> g y

biList :: Bifoldable t => t a a -> [a]
biList t = bifoldr (:) (:) [] t

-- | The elements in order, each made into the same type.
mapped :: Bifoldable t => (a -> c) -> (b -> c) -> t a b -> [c]
mapped f g t = bifoldr ((:) . f) ((:) . g) [] t

-- | The elements of a structure that must have some, for the function of this name.
occupied :: Bifoldable t => String -> t a a -> [a]
occupied name t = case biList t of
  [] -> error (name ++ ": empty structure")
  xs -> xs

bifoldr' :: Bifoldable t => (a -> c -> c) -> (b -> c -> c) -> c -> t a b -> c
bifoldr' f g z t = foldr' id z (mapped f g t)

bifoldl' :: Bifoldable t => (c -> a -> c) -> (c -> b -> c) -> c -> t a b -> c
bifoldl' f g z t = foldl' (flip id) z (mapped (flip f) (flip g) t)

bifoldr1, bifoldl1 :: Bifoldable t => (a -> a -> a) -> t a a -> a
bifoldr1 f t = foldr1 f (occupied "bifoldr1" t)
bifoldl1 f t = foldl1 f (occupied "bifoldl1" t)

bifoldrM :: (Bifoldable t, Monad m) => (a -> c -> m c) -> (b -> c -> m c) -> c -> t a b -> m c
bifoldrM f g z t = foldrM id z (mapped f g t)

bifoldlM :: (Bifoldable t, Monad m) => (c -> a -> m c) -> (c -> b -> m c) -> c -> t a b -> m c
bifoldlM f g z t = foldlM (flip id) z (mapped (flip f) (flip g) t)

bitraverse_, bimapM_ :: (Bifoldable t, Applicative f) => (a -> f c) -> (b -> f d) -> t a b -> f ()
bitraverse_ f g t = bifoldr ((*>) . f) ((*>) . g) (pure ()) t
bimapM_ = bitraverse_

bifor_, biforM_ :: (Bifoldable t, Applicative f) => t a b -> (a -> f c) -> (b -> f d) -> f ()
bifor_ t f g = bitraverse_ f g t
biforM_ = bifor_

bisequence_, bisequenceA_ :: (Bifoldable t, Applicative f) => t (f a) (f b) -> f ()
bisequence_ t = bitraverse_ id id t
bisequenceA_ = bisequence_

biasum, bimsum :: (Bifoldable t, Alternative f) => t (f a) (f a) -> f a
biasum t = asum (biList t)
bimsum = biasum

binull :: Bifoldable t => t a b -> Bool
binull t = biall (const False) (const False) t

bilength :: Bifoldable t => t a b -> Int
bilength t = length (mapped (const ()) (const ()) t)

bielem, binotElem :: (Bifoldable t, Eq a) => a -> t a a -> Bool
bielem x t = elem x (biList t)
binotElem x t = not (bielem x t)

bimaximum, biminimum :: (Bifoldable t, Ord a) => t a a -> a
bimaximum t = maximum (occupied "bimaximum" t)
biminimum t = minimum (occupied "biminimum" t)

bimaximumBy, biminimumBy :: Bifoldable t => (a -> a -> Ordering) -> t a a -> a
bimaximumBy cmp t = bifoldr1 (\x y -> if cmp x y == GT then x else y) t
biminimumBy cmp t = bifoldr1 (\x y -> if cmp x y == GT then y else x) t

bisum, biproduct :: (Bifoldable t, Num a) => t a a -> a
bisum t = sum (biList t)
biproduct t = product (biList t)

biconcat :: Bifoldable t => t [a] [a] -> [a]
biconcat = bifold

biconcatMap :: Bifoldable t => (a -> [c]) -> (b -> [c]) -> t a b -> [c]
biconcatMap = bifoldMap

biand, bior :: Bifoldable t => t Bool Bool -> Bool
biand t = and (biList t)
bior t = or (biList t)

biany, biall :: Bifoldable t => (a -> Bool) -> (b -> Bool) -> t a b -> Bool
biany p q t = or (mapped p q t)
biall p q t = and (mapped p q t)

bifind :: Bifoldable t => (a -> Bool) -> t a a -> Maybe a
bifind p t = find p (biList t)
