-- | Visiting whole finger trees. What builds a tree from another does so lazily, a node at a time.
module Needful.Sequence.Shape
  ( fromList, settled, foldrTree, foldrNode, foldlTree, foldlTree', mapWithIndex, mirror, traverseTree
  ) where

import Needful.Sequence.Tree

fromList :: [a] -> Seq a
fromList xs = foldl' (|>) Empty xs

-- | A small tree is built at once, though not its elements, so that a trace has no suspended nodes to show.
settled :: Seq a -> Seq a
settled !s = if size s > 100 then s else let !_ = foldlTree' const () s in s

foldrTree :: (a -> b -> b) -> Seq a -> b -> b
foldrTree f (Deep _ front middle back) z = foldrDigit f front (foldrTree f middle (foldrDigit f back z))
foldrTree f (Single a) z = foldrNode f a z
foldrTree _ _ z = z

foldrDigit :: (a -> b -> b) -> Digit a -> b -> b
foldrDigit f (One a) z = foldrNode f a z
foldrDigit f (Two a b) z = foldrNode f a (foldrNode f b z)
foldrDigit f (Three a b c) z = foldrNode f a (foldrNode f b (foldrNode f c z))
foldrDigit f (Four a b c d) z = foldrNode f a (foldrDigit f (Three b c d) z)

foldrNode :: (a -> b -> b) -> Node a -> b -> b
foldrNode f (Leaf x) z = f x z
foldrNode f !node z = foldrDigit f (children node) z

foldlTree :: (b -> a -> b) -> b -> Seq a -> b
foldlTree f z s = foldrTree (flip f) (mirror s) z

foldlTree' :: (b -> a -> b) -> b -> Seq a -> b
foldlTree' f !z (Deep _ front middle back) = foldlDigit' f (foldlTree' f (foldlDigit' f z front) middle) back
foldlTree' f !z (Single a) = foldlNode' f z a
foldlTree' _ !z _ = z

foldlDigit' :: (b -> a -> b) -> b -> Digit a -> b
foldlDigit' f !z (One a) = foldlNode' f z a
foldlDigit' f !z (Two a b) = foldlNode' f (foldlNode' f z a) b
foldlDigit' f !z (Three a b c) = foldlNode' f (foldlNode' f (foldlNode' f z a) b) c
foldlDigit' f !z (Four a b c d) = foldlNode' f (foldlDigit' f z (Three a b c)) d

foldlNode' :: (b -> a -> b) -> b -> Node a -> b
foldlNode' f !z (Leaf x) = f z x
foldlNode' f !z !node = foldlDigit' f z (children node)

mapWithIndex :: (Int -> a -> b) -> Seq a -> Seq b
mapWithIndex f s = settled (mapTree f 0 s)

mapTree :: (Int -> a -> b) -> Int -> Seq a -> Seq b
mapTree f !i (Deep n !front middle !back) =
  Deep n (mapDigit f i front) (mapTree f (i + digitWeight front) middle) (mapDigit f (i + n - digitWeight back) back)
mapTree f !i (Single a) = Single (mapNode f i a)
mapTree _ _ _ = Empty

mapDigit :: (Int -> a -> b) -> Int -> Digit a -> Digit b
mapDigit f !i (One a) = One (mapNode f i a)
mapDigit f !i (Two !a b) = Two (mapNode f i a) (mapNode f (i + weight a) b)
mapDigit f !i (Three !a !b c) =
  let !j = i + weight a in Three (mapNode f i a) (mapNode f j b) (mapNode f (j + weight b) c)
mapDigit f !i (Four !a !b !c d) =
  let !j = i + weight a
      !k = j + weight b
   in Four (mapNode f i a) (mapNode f j b) (mapNode f k c) (mapNode f (k + weight c) d)

mapNode :: (Int -> a -> b) -> Int -> Node a -> Node b
mapNode f !i (Leaf x) = Leaf (f i x)
mapNode f !i (Pair n !a b) = Pair n (mapNode f i a) (mapNode f (i + weight a) b)
mapNode f !i (Triple n !a !b c) =
  let !j = i + weight a in Triple n (mapNode f i a) (mapNode f j b) (mapNode f (j + weight b) c)

mirror :: Seq a -> Seq a
mirror (Deep n front middle back) = Deep n (mirrorDigit back) (mirror middle) (mirrorDigit front)
mirror (Single a) = Single (mirrorNode a)
mirror _ = Empty

mirrorDigit :: Digit a -> Digit a
mirrorDigit (One a) = One (mirrorNode a)
mirrorDigit (Two a b) = Two (mirrorNode b) (mirrorNode a)
mirrorDigit (Three a b c) = Three (mirrorNode c) (mirrorNode b) (mirrorNode a)
mirrorDigit (Four a b c d) = Four (mirrorNode d) (mirrorNode c) (mirrorNode b) (mirrorNode a)

mirrorNode :: Node a -> Node a
mirrorNode (Leaf x) = Leaf x
mirrorNode (Pair n a b) = Pair n (mirrorNode b) (mirrorNode a)
mirrorNode (Triple n a b c) = Triple n (mirrorNode c) (mirrorNode b) (mirrorNode a)

traverseTree :: Applicative f => (a -> f b) -> Seq a -> f (Seq b)
traverseTree f (Deep n front middle back) =
  liftA2 (Deep n) (traverseDigit f front) (traverseTree f middle) <*> traverseDigit f back
traverseTree f (Single a) = fmap Single (traverseNode f a)
traverseTree _ _ = pure Empty

traverseDigit :: Applicative f => (a -> f b) -> Digit a -> f (Digit b)
traverseDigit f (One a) = fmap One (traverseNode f a)
traverseDigit f (Two a b) = liftA2 Two (traverseNode f a) (traverseNode f b)
traverseDigit f (Three a b c) = liftA2 Three (traverseNode f a) (traverseNode f b) <*> traverseNode f c
traverseDigit f (Four a b c d) =
  liftA2 Four (traverseNode f a) (traverseNode f b) <*> traverseNode f c <*> traverseNode f d

traverseNode :: Applicative f => (a -> f b) -> Node a -> f (Node b)
traverseNode f (Leaf x) = fmap Leaf (f x)
traverseNode f (Pair n a b) = liftA2 (Pair n) (traverseNode f a) (traverseNode f b)
traverseNode f (Triple n a b c) = liftA2 (Triple n) (traverseNode f a) (traverseNode f b) <*> traverseNode f c
