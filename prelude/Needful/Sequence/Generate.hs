-- | Trees whose size is known before their elements. Each is built from the top down and only as far as it is looked
-- at, so one element takes logarithmic time and all of them linear time.
module Needful.Sequence.Generate (tabulate, copies, copiesA, zipTrees, applyTrees, stretch, interleave) where

import Needful.Sequence.Shape (foldrNode, settled)
import Needful.Sequence.Tree

-- | A tree of @n@ elements. @node w i@ is the node that holds @w@ of them, a power of three, from position @i@.
generate :: forall a. Int -> (Int -> Int -> Node a) -> Seq a
generate !total node = settled (level total 1 0)
  where
    level :: Int -> Int -> Int -> Seq a
    level 0 _ _ = Empty
    level 1 !w !i = Single (node w i)
    level !n !w !i = case layout n of
      Layout front triples back ->
        let !j = i + front * w
         in Deep (n * w) (digit front w i) (level triples (3 * w) j) (digit back w (j + 3 * triples * w))
    digit :: Int -> Int -> Int -> Digit a
    digit count !w !i = if count == 1 then One (node w i) else Two (node w i) (node w (i + w))

-- | How two or more nodes make a level: one or two at the front, some triples in the middle, one or two at the back.
data Layout = Layout !Int !Int !Int

layout :: Int -> Layout
layout !n = Layout front triples (n - 3 * triples - front)
  where
    !triples = (n - 2) `quot` 3
    !front = (n - 3 * triples) `quot` 2

thirds :: Int -> Int -> (Int -> Int -> Node a) -> Node a
thirds !w !i node = let !v = w `quot` 3 in Triple w (node v i) (node v (i + v)) (node v (i + 2 * v))

-- | The part of a tree that a node is made from, and the position of its first element. It narrows as the nodes get
-- smaller, so that an element is not looked for from the root.
data Window a = Window !Int !(Node a)

-- | Of a tree that is not empty. These nodes are not of an even depth, and serve only to be looked into.
whole :: forall a. Seq a -> Window a
whole s = Window 0 (asNode s)
  where
    asNode :: Seq a -> Node a
    asNode (Deep n !front middle !back)
      | n == digitWeight front + digitWeight back = Pair n (joined front) (joined back)
      | otherwise = Triple n (joined front) (asNode middle) (joined back)
    asNode (Single a) = a
    asNode _ = error "Data.Sequence: no elements to look into"
    joined :: Digit a -> Node a
    joined (One a) = a
    joined (Two a b) = pair a b
    joined (Three a b c) = triple a b c
    joined (Four a b c d) = pair (pair a b) (pair c d)

-- | The smallest window that holds the positions from @low@ to @high@.
narrow :: Int -> Int -> Window a -> Window a
narrow !low !high !window@(Window start node) = case node of
  Pair _ !a b
    | high < start + weight a -> narrow low high (Window start a)
    | low >= start + weight a -> narrow low high (Window (start + weight a) b)
  Triple _ !a b c
    | high < second -> narrow low high (Window start a)
    | low >= second, let !third = second + weight b ->
        if high < third then narrow low high (Window second b)
        else if low >= third then narrow low high (Window third c)
        else window
    where
      !second = start + weight a
  _ -> window

-- | The elements at the positions from @low@ to @high@.
between :: Int -> Int -> Window a -> [a]
between !low !high (Window start node) = clipped low high start node []

clipped :: Int -> Int -> Int -> Node a -> [a] -> [a]
clipped !low !high !start !node rest
  | high < start || low >= end = rest
  | low <= start && end - 1 <= high = foldrNode (:) node rest
  | otherwise = case node of
      Pair _ !a b -> clipped low high start a (clipped low high (start + weight a) b rest)
      Triple _ !a b !c ->
        clipped low high start a (clipped low high (start + weight a) b (clipped low high (end - weight c) c rest))
      Leaf _ -> rest
  where
    !end = start + weight node

-- | The most elements that are made together from a list, which is much quicker than finding each.
batch :: Int
batch = 81

nodeOf :: Int -> [a] -> Node a
nodeOf w xs = case takeNode w xs of Taken node _ -> node

data Taken a = Taken !(Node a) [a]

takeNode :: Int -> [a] -> Taken a
takeNode 3 (x : y : z : rest) = Taken (Triple 3 (Leaf x) (Leaf y) (Leaf z)) rest
takeNode 1 (x : rest) = Taken (Leaf x) rest
takeNode !w xs = let !v = w `quot` 3 in case takeNode v xs of
  Taken a ys -> case takeNode v ys of
    Taken b zs -> case takeNode v zs of
      Taken c rest -> Taken (Triple w a b c) rest

tabulate :: forall a. Int -> (Int -> a) -> Seq a
tabulate n f = generate n node
  where
    node :: Int -> Int -> Node a
    node 1 !i = Leaf (f i)
    node w i = thirds w i node

-- | In logarithmic space.
copies :: Int -> a -> Seq a
copies n x = generate n (\w _ -> grownTo w (Leaf x))

grownTo :: Int -> Node a -> Node a
grownTo !w !node = if weight node == w then node else grownTo w (triple node node node)

-- | Performs an action @n@ times, with logarithmically many uses of the applicative's methods.
copiesA :: forall f a. Applicative f => Int -> f a -> f (Seq a)
copiesA total action = level total 1 (fmap Leaf action)
  where
    level :: Int -> Int -> f (Node a) -> f (Seq a)
    level 0 _ _ = pure Empty
    level 1 _ node = fmap Single node
    level !n !w node = case layout n of
      Layout front triples back ->
        let middle = level triples (3 * w) (liftA2 (Triple (3 * w)) node node <*> node)
         in liftA2 (Deep (n * w)) (digit front node) middle <*> digit back node
    digit :: Int -> f (Node a) -> f (Digit a)
    digit count node = if count == 1 then fmap One node else liftA2 Two node node

zipTrees :: forall a b c. (a -> b -> c) -> Seq a -> Seq b -> Seq c
zipTrees f !s1 !s2 = generate (min (size s1) (size s2)) (\w i -> node (whole s1) (whole s2) w i)
  where
    node :: Window a -> Window b -> Int -> Int -> Node c
    node !xs !ys !w !i
      | w <= batch = nodeOf w (zipWith f (between i j xs) (between i j ys))
      | otherwise = let !xs' = narrow i j xs; !ys' = narrow i j ys in thirds w i (node xs' ys')
      where
        !j = i + w - 1

-- | Each function applied to each element: a row for each function.
applyTrees :: forall a b. Seq (a -> b) -> Seq a -> Seq b
applyTrees Empty _ = Empty
applyTrees !functions !s = generate (size functions * width) (\w i -> node (whole functions) (whole s) w i)
  where
    !width = size s
    node :: Window (a -> b) -> Window a -> Int -> Int -> Node b
    node !fs !xs !w !i
      | w <= batch = nodeOf w (rows column (between top bottom fs))
      | otherwise =
          let !fs' = narrow top bottom fs
              !xs' = if top == bottom then narrow column (column + w - 1) xs else xs
           in thirds w i (node fs' xs')
      where
        !top = i `quot` width
        !bottom = (i + w - 1) `quot` width
        !column = i `rem` width
        -- In the later rows the batch starts before the row does.
        rows :: Int -> [a -> b] -> [b]
        rows _ [] = []
        rows !first (f : later) = map f (between first (first + w - 1) xs) ++ rows (first - width) later

-- | Each element so many times over. The copies share their nodes.
stretch :: forall a. Int -> Seq a -> Seq a
stretch !times !s = generate (size s * times) (\w i -> node (whole s) w i)
  where
    node :: Window a -> Int -> Int -> Node a
    node !xs !w !i = case narrow (i `quot` times) ((i + w - 1) `quot` times) xs of
      Window _ leaf@(Leaf _) -> grownTo w leaf
      xs' -> thirds w i (node xs')

-- | The separator between each element and the next.
interleave :: forall a. a -> Seq a -> Seq a
interleave separator !s = generate (max 0 (2 * size s - 1)) (\w i -> node (whole s) w i)
  where
    node :: Window a -> Int -> Int -> Node a
    node !xs !w !i
      | w <= batch = nodeOf w (drop (i `rem` 2) (foldr (\x rest -> x : separator : rest) [] (between low high xs)))
      | otherwise = let !xs' = narrow low high xs in thirds w i (node xs')
      where
        !low = i `quot` 2
        !high = (i + w - 1) `quot` 2
