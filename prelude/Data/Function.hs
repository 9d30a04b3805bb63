-- | Applying and composing functions.
{-# STEPPED #-}
module Data.Function (id, const, (.), flip, ($), (&), on, fix, applyWhen) where

import Needful.Base (suspended)

infixl 0 `on`
infixl 1 &

(&) :: a -> (a -> b) -> b
x & f = f x

on :: (b -> b -> c) -> (a -> b) -> a -> a -> c
on op f x y = op (f x) (f y)

fix :: (a -> a) -> a
fix f = let x = f (suspended x) in x

applyWhen :: Bool -> (a -> a) -> a -> a
applyWhen True f x = f x
applyWhen False _ x = x
