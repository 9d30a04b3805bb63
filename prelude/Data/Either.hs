-- | Results of two kinds.
{-# STEPPED #-}
module Data.Either (Either (..), either, lefts, rights, partitionEithers, isLeft, isRight, fromLeft, fromRight) where

lefts :: [Either a b] -> [a]
lefts es = [x | Left x <- es]

rights :: [Either a b] -> [b]
rights es = [y | Right y <- es]

partitionEithers :: [Either a b] -> ([a], [b])
partitionEithers [] = ([], [])
partitionEithers (Left x:es) = let (xs, ys) = partitionEithers es in (x:xs, ys)
partitionEithers (Right y:es) = let (xs, ys) = partitionEithers es in (xs, y:ys)

isLeft :: Either a b -> Bool
isLeft (Left _) = True
isLeft (Right _) = False

isRight :: Either a b -> Bool
isRight (Left _) = False
isRight (Right _) = True

fromLeft :: a -> Either a b -> a
fromLeft _ (Left x) = x
fromLeft z (Right _) = z

fromRight :: b -> Either a b -> b
fromRight z (Left _) = z
fromRight _ (Right y) = y
