-- | Mapping over containers and computations.
{-# STEPPED #-}
module Data.Functor (Functor (fmap, (<$)), ($>), (<$>), (<&>), unzip, void) where

import Needful.Base (void)
import Prelude hiding (unzip)

infixl 4 $>
infixl 1 <&>

($>) :: Functor f => f a -> b -> f b
m $> x = x <$ m

(<&>) :: Functor f => f a -> (a -> b) -> f b
m <&> f = fmap f m

unzip :: Functor f => f (a, b) -> (f a, f b)
unzip ps = (fmap fst ps, fmap snd ps)
