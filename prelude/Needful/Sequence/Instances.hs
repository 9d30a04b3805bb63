-- | The instances of Seq and of its two views.
module Needful.Sequence.Instances () where

import Control.Applicative (Alternative (..))
import Control.Monad (MonadPlus)
import Data.Foldable (Foldable (..))
import Data.String (IsString (..))
import qualified GHC.IsList as List
import Needful.Base (Semigroup (..), stimesMonoid)
import Needful.FromList
import Needful.NFData
import Needful.Sequence.Generate
import Needful.Sequence.Position
import Needful.Sequence.Shape
import Needful.Sequence.Tree

instance Eq a => Eq (Seq a) where
  (==) !s1 !s2 = size s1 == size s2 && toList s1 == toList s2

instance Ord a => Ord (Seq a) where
  compare s1 s2 = compare (toList s1) (toList s2)

instance Show a => Show (Seq a) where
  showsPrec precedence s = showsFromList precedence (toList s)

instance Read a => Read (Seq a) where
  readsPrec precedence = readsFromList fromList precedence

instance IsString (Seq Char) where
  fromString text = fromList text

instance Semigroup (Seq a) where
  s1 <> s2 = s1 >< s2
  stimes !n s = if n <= 0 then Empty else let !s' = s in stimesMonoid n s'

instance Monoid (Seq a) where
  mempty = Empty

instance Functor Seq where
  fmap f s = mapWithIndex (\_ x -> f x) s
  x <$ s = copies (size s) x

instance Foldable Seq where
  foldr f z s = foldrTree f s z
  foldl = foldlTree
  foldl' = foldlTree'
  foldr' f z s = foldlTree' (flip f) z (mirror s)
  toList s = foldrTree (:) s []
  length = size
  null Empty = True
  null _ = False
  sum s = foldlTree' (+) 0 s
  product s = foldlTree' (*) 1 s

instance Traversable Seq where
  traverse = traverseTree

instance Applicative Seq where
  pure x = Single (Leaf x)
  (<*>) = applyTrees
  s1 *> s2 = stimes (size s1) s2
  s1 <* s2 = stretch (size s2) s1

instance Monad Seq where
  s >>= f = foldlTree' (\before x -> before >< f x) Empty s
  (>>) = (*>)

instance MonadFail Seq where
  fail _ = Empty

instance Alternative Seq where
  empty = Empty
  s1 <|> s2 = s1 >< s2

instance MonadPlus Seq

instance NFData a => NFData (Seq a) where
  rnf s = rnfElements s

deriving instance Eq a => Eq (ViewL a)
deriving instance Ord a => Ord (ViewL a)
deriving instance Show a => Show (ViewL a)
deriving instance Read a => Read (ViewL a)
deriving instance Functor ViewL
deriving instance Foldable ViewL
deriving instance Traversable ViewL

deriving instance Eq a => Eq (ViewR a)
deriving instance Ord a => Ord (ViewR a)
deriving instance Show a => Show (ViewR a)
deriving instance Read a => Read (ViewR a)
deriving instance Functor ViewR
deriving instance Foldable ViewR
deriving instance Traversable ViewR

instance List.IsList (Seq a) where
  type Item (Seq a) = a
  fromList = fromList
  toList = toList
