-- Guards that may fail leave the equations below them in use.
sign n | n > 0 = 1
       | n < 0 = -1
sign _ = 0
clamp n | n > 0 = n
        | n <= 0 = 0
-- ===
{-# LANGUAGE GADTs #-}
data Vec n a where { Nil :: Vec () a; Cons :: a -> Vec n a -> Vec [n] a }
first :: Vec [n] a -> a
first (Cons x _) = x
-- ===
{-# LANGUAGE ViewPatterns #-}
size (null -> True) = 0
size (null -> False) = 1
-- ===
merge [] ys = ys
merge xs [] = xs
merge (x:xs) (y:ys) = x : y : merge xs ys
