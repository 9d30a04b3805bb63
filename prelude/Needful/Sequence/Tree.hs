-- | The finger tree behind Seq, and the operations at its two ends.
--
-- Every level has the same type of node, so that nothing here recurses at a growing type.
module Needful.Sequence.Tree where

infixr 5 <|, :<, :<|

infixl 5 |>, :>, :|>

-- | A deep tree holds its number of elements and, between two digits, a tree of nodes one level higher. That middle
-- is lazy, which keeps the ends amortised constant time even when old versions are used again.
--
-- No value is built with the last two constructors. They give GHC's pattern synonyms their names and fixities, and
-- the resolver reads them as '<|' and '|>' in an expression and as 'viewl' and 'viewr' in a pattern.
{-# DISPLAY Empty = Sequence.fromList [] #-}
{-# DISPLAY Single a = Sequence.fromList (elements a) #-}
{-# DISPLAY Deep _ front middle back = Sequence.fromList (elements front ++ elements middle ++ elements back) #-}
data Seq a
  = Empty
  | Single (Node a)
  | Deep !Int !(Digit a) (Seq a) !(Digit a)
  | a :<| Seq a
  | Seq a :|> a

data Digit a
  = One (Node a)
  | Two (Node a) (Node a)
  | Three (Node a) (Node a) (Node a)
  | Four (Node a) (Node a) (Node a) (Node a)

{-# ELEMENTS Leaf x = [x] #-}
data Node a = Leaf a | Pair !Int (Node a) (Node a) | Triple !Int (Node a) (Node a) (Node a)

data ViewL a = EmptyL | a :< Seq a

data ViewR a = EmptyR | Seq a :> a

size :: Seq a -> Int
size (Deep n _ _ _) = n
size (Single a) = weight a
size _ = 0

weight :: Node a -> Int
weight (Leaf _) = 1
weight (Pair n _ _) = n
weight (Triple n _ _ _) = n

digitWeight :: Digit a -> Int
digitWeight (One a) = weight a
digitWeight (Two a b) = weight a + weight b
digitWeight (Three a b c) = weight a + weight b + weight c
digitWeight (Four a b c d) = weight a + weight b + weight c + weight d

pair :: Node a -> Node a -> Node a
pair !a !b = Pair (weight a + weight b) a b

triple :: Node a -> Node a -> Node a -> Node a
triple !a !b !c = Triple (weight a + weight b + weight c) a b c

deep :: Digit a -> Seq a -> Digit a -> Seq a
deep !front !middle !back = Deep (digitWeight front + size middle + digitWeight back) front middle back

children :: Node a -> Digit a
children (Pair _ a b) = Two a b
children (Triple _ a b c) = Three a b c
children leaf = One leaf

(<|) :: a -> Seq a -> Seq a
x <| s = pushFront (Leaf x) s

(|>) :: Seq a -> a -> Seq a
s |> x = pushBack s (Leaf x)

pushFront :: Node a -> Seq a -> Seq a
pushFront !new (Deep n front middle back) = case front of
  One a -> Deep total (Two new a) middle back
  Two a b -> Deep total (Three new a b) middle back
  Three a b c -> Deep total (Four new a b c) middle back
  Four a b c d -> let !inner = middle in Deep total (Two new a) (pushFront (triple b c d) inner) back
  where
    !total = n + weight new
pushFront !new (Single !a) = deep (One new) Empty (One a)
pushFront !new _ = Single new

pushBack :: Seq a -> Node a -> Seq a
pushBack (Deep n front middle back) !new = case back of
  One a -> Deep total front middle (Two a new)
  Two a b -> Deep total front middle (Three a b new)
  Three a b c -> Deep total front middle (Four a b c new)
  Four a b c d -> let !inner = middle in Deep total front (pushBack inner (triple a b c)) (Two d new)
  where
    !total = n + weight new
pushBack (Single !a) !new = deep (One a) Empty (One new)
pushBack _ !new = Single new

-- | The node at one end, and the tree without it.
data Popped a = NoNode | Popped !(Node a) (Seq a)

popFront :: Seq a -> Popped a
popFront (Deep n front middle back) = case front of
  One !a -> Popped a (refillFront (n - weight a) middle back)
  Two !a b -> Popped a $! Deep (n - weight a) (One b) middle back
  Three !a b c -> Popped a $! Deep (n - weight a) (Two b c) middle back
  Four !a b c d -> Popped a $! Deep (n - weight a) (Three b c d) middle back
popFront (Single a) = Popped a Empty
popFront _ = NoNode

popBack :: Seq a -> Popped a
popBack (Deep n front middle back) = case back of
  One !a -> Popped a (refillBack (n - weight a) front middle)
  Two a !b -> Popped b $! Deep (n - weight b) front middle (One a)
  Three a b !c -> Popped c $! Deep (n - weight c) front middle (Two a b)
  Four a b c !d -> Popped d $! Deep (n - weight d) front middle (Three a b c)
popBack (Single a) = Popped a Empty
popBack _ = NoNode

-- | A tree of the given size whose front digit has run out.
refillFront :: Int -> Seq a -> Digit a -> Seq a
refillFront !n middle back = case popFront middle of
  Popped node rest -> Deep n (children node) rest back
  NoNode -> fromDigit n back

refillBack :: Int -> Digit a -> Seq a -> Seq a
refillBack !n front middle = case popBack middle of
  Popped node rest -> Deep n front rest (children node)
  NoNode -> fromDigit n front

fromDigit :: Int -> Digit a -> Seq a
fromDigit _ (One a) = Single a
fromDigit n (Two a b) = Deep n (One a) Empty (One b)
fromDigit n (Three a b c) = Deep n (Two a b) Empty (One c)
fromDigit n (Four a b c d) = Deep n (Two a b) Empty (Two c d)

viewl :: Seq a -> ViewL a
viewl s = case popFront s of
  Popped (Leaf x) !rest -> x :< rest
  _ -> EmptyL

viewr :: Seq a -> ViewR a
viewr s = case popBack s of
  Popped (Leaf x) !rest -> rest :> x
  _ -> EmptyR
