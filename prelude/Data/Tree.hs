-- | Trees with any number of children.
{-# STEPPED #-}
module Data.Tree
  ( Tree (..), Forest, unfoldTree, unfoldForest, unfoldTreeM, unfoldForestM, unfoldTreeM_BF, unfoldForestM_BF
  , foldTree, flatten, levels, leaves, drawTree, drawForest
  ) where

import Needful.NFData

data Tree a = Node {rootLabel :: a, subForest :: [Tree a]}
  deriving (Eq, Ord, Show, Read)

type Forest a = [Tree a]

instance Functor Tree where
  fmap f (Node x ts) = Node (f x) (map (fmap f) ts)

instance Applicative Tree where
  pure x = Node x []
  Node f fs <*> t@(Node x ts) = Node (f x) (map (fmap f) ts ++ map (<*> t) fs)

instance Monad Tree where
  Node x ts >>= f = case f x of Node y us -> Node y (us ++ map (>>= f) ts)

instance Foldable Tree where
  foldMap f (Node x ts) = f x <> foldMap (foldMap f) ts
  foldr f z (Node x ts) = f x (foldr (\t rest -> foldr f rest t) z ts)
  null _ = False

instance Traversable Tree where
  traverse f (Node x ts) = liftA2 Node (f x) (traverse (traverse f) ts)

instance NFData a => NFData (Tree a) where
  rnf t = rnfElements t

unfoldTree :: (b -> (a, [b])) -> b -> Tree a
unfoldTree f seed = let (x, seeds) = f seed in Node x (unfoldForest f seeds)

unfoldForest :: (b -> (a, [b])) -> [b] -> [Tree a]
unfoldForest f seeds = map (unfoldTree f) seeds

unfoldTreeM :: Monad m => (b -> m (a, [b])) -> b -> m (Tree a)
unfoldTreeM f seed = f seed >>= \(x, seeds) -> fmap (Node x) (unfoldForestM f seeds)

unfoldForestM :: Monad m => (b -> m (a, [b])) -> [b] -> m [Tree a]
unfoldForestM f seeds = mapM (unfoldTreeM f) seeds

unfoldTreeM_BF :: Monad m => (b -> m (a, [b])) -> b -> m (Tree a)
unfoldTreeM_BF f seed = f seed >>= \(x, seeds) -> fmap (Node x) (unfoldForestM_BF f seeds)

unfoldForestM_BF :: Monad m => (b -> m (a, [b])) -> [b] -> m [Tree a]
unfoldForestM_BF _ [] = return []
unfoldForestM_BF f seeds = do
  level <- mapM f seeds
  fmap (adopt level) (unfoldForestM_BF f (concatMap snd level))

-- | Gives each label as many of the next level's trees as it had seeds.
adopt :: [(a, [b])] -> [Tree a] -> [Tree a]
adopt [] _ = []
adopt ((x, seeds) : level) !trees = let !n = length seeds in Node x (take n trees) : adopt level (drop n trees)

foldTree :: (a -> [b] -> b) -> Tree a -> b
foldTree f (Node x ts) = f x (map (foldTree f) ts)

flatten :: Tree a -> [a]
flatten t = foldr (:) [] t

levels :: Tree a -> [[a]]
levels t = levelsFrom [t]

levelsFrom :: [Tree a] -> [[a]]
levelsFrom [] = []
levelsFrom !ts = map rootLabel ts : levelsFrom (concatMap subForest ts)

leaves :: Tree a -> [a]
leaves t = leavesOnto t []

leavesOnto :: Tree a -> [a] -> [a]
leavesOnto (Node x []) rest = x : rest
leavesOnto (Node _ ts) rest = foldr leavesOnto rest ts

drawTree :: Tree String -> String
drawTree t = unlines (picture t)

drawForest :: [Tree String] -> String
drawForest ts = unlines (map drawTree ts)

picture :: Tree String -> [String]
picture (Node label ts) = lines label ++ branches ts

branches :: [Tree String] -> [String]
branches [] = []
branches [t] = "|" : hang "`- " "   " (picture t)
branches (t : ts) = "|" : hang "+- " "|  " (picture t) ++ branches ts

-- | Prefixes the first line with one text and the others with another.
hang :: String -> String -> [String] -> [String]
hang _ _ [] = []
hang first other (line : rest) = (first ++ line) : map (other ++) rest
