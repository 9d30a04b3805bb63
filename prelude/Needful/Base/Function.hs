-- | Applying and composing functions.
{-# STEPPED #-}
module Needful.Base.Function where

infixr 9 .
infixr 0 $, $!

id :: a -> a
id x = x

const :: a -> b -> a
const x _ = x

{-# CALLS_FIRST (.) #-}
{-# COMPOSES (.) #-}
(.) :: (b -> c) -> (a -> b) -> a -> c
(f . g) x = f (g x)

flip :: (a -> b -> c) -> b -> a -> c
flip f x y = f y x

{-# APPLIES ($) #-}
{-# CALLS_FIRST ($) #-}
($) :: (a -> b) -> a -> b
f $ x = f x

{-# APPLIES_STRICTLY ($!) #-}
($!) :: (a -> b) -> a -> b
f $! !x = f x

until :: (a -> Bool) -> (a -> a) -> a -> a
until p f x
  | p x = x
  | otherwise = until p f (f x)

asTypeOf :: a -> a -> a
asTypeOf x _ = x
