{-# LANGUAGE DeriveTraversable #-}
-- Derived Functor, Foldable and Traversable reach the last parameter through containers, tuples and functions.
import Data.Foldable (toList)
import Data.Monoid (First (..))

data Tree k a = Leaf | Node (Tree k a) k a [(a, Maybe a)] (Tree k a) deriving (Show, Functor, Foldable, Traversable)
newtype Cont r a = Cont ((a -> r) -> r) deriving Functor
data Stream a = a :> Stream a deriving (Functor, Foldable)

tree :: Tree Char Int
tree = Node (Node Leaf 'a' 1 [] Leaf) 'b' 2 [(3, Just 4), (5, Nothing)] Leaf

main :: IO ()
main = do
  print (fmap (* 2) tree)
  print (toList tree, sum tree, length tree, foldMap show tree, foldl (-) 0 tree)
  traverse (\n -> print n >> return (even n)) tree >>= print
  print (traverse (\n -> if n < 5 then Just n else Nothing) tree)
  let Cont run = fmap (+ 1) (Cont (\k -> k 1 ++ k 2))
  putStrLn (run show)
  let from n = n :> from (n + 1)
  print (take 3 (toList (fmap negate (from 1))), getFirst (foldMap (First . Just) (from 7)))
