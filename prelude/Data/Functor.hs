-- | Mapping over containers and computations.
module Data.Functor (Functor (fmap, (<$)), ($>), (<$>), (<&>), void) where

import Needful.Base (void)

infixl 4 $>
infixl 1 <&>

($>) :: Functor f => f a -> b -> f b
m $> x = x <$ m

(<&>) :: Functor f => f a -> (a -> b) -> f b
m <&> f = fmap f m
