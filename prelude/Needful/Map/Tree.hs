-- | The weight-balanced search tree behind Map and Set, and the operations that keep its balance.
--
-- Here and in the modules built on this one, a tree bound to a variable has a bang wherever it is also matched or
-- used twice: by name it would otherwise be rebuilt at each use.
module Needful.Map.Tree where

-- | A branch holds the number of its entries, one entry, the smaller keys and the greater keys.
{-# DISPLAY Nil = Map.fromList [] #-}
{-# DISPLAY Branch _ k x l r = Map.fromList (elements l ++ [(k, x)] ++ elements r) #-}
data Map k a = Nil | Branch !Int !k a !(Map k a) !(Map k a)

type role Map nominal representational

empty :: Map k a
empty = Nil

singleton :: k -> a -> Map k a
singleton k x = Branch 1 k x Nil Nil

size :: Map k a -> Int
size Nil = 0
size (Branch n _ _ _ _) = n

-- | The invariant: neither side of a branch outweighs the other.
outweighs :: Int -> Int -> Bool
outweighs !m !n = m > 3 * n && m > 1

-- | Joins two sides that are already in balance.
branch :: k -> a -> Map k a -> Map k a -> Map k a
branch k x !l !r = Branch (size l + size r + 1) k x l r

-- | Joins two sides after the left has grown, or the right has shrunk, by one step.
balanceLeft :: k -> a -> Map k a -> Map k a -> Map k a
balanceLeft k x !l !r
  | outweighs m n = rotateRight k x l r
  | otherwise = Branch (m + n + 1) k x l r
  where
    !m = size l
    !n = size r

balanceRight :: k -> a -> Map k a -> Map k a -> Map k a
balanceRight k x !l !r
  | outweighs n m = rotateLeft k x l r
  | otherwise = Branch (m + n + 1) k x l r
  where
    !m = size l
    !n = size r

-- | Joins two sides after either has changed by one step.
balance :: k -> a -> Map k a -> Map k a -> Map k a
balance k x !l !r
  | size l > size r = balanceLeft k x l r
  | otherwise = balanceRight k x l r

-- | Lifts the heavy side's root, or its inner child when that holds most of the weight.
rotateRight :: k -> a -> Map k a -> Map k a -> Map k a
rotateRight k x (Branch _ lk lx outer !inner) r = case inner of
  Branch n ik ix il ir | n >= 2 * size outer -> branch ik ix (branch lk lx outer il) (branch k x ir r)
  _ -> branch lk lx outer (branch k x inner r)
rotateRight k x Nil r = branch k x Nil r

rotateLeft :: k -> a -> Map k a -> Map k a -> Map k a
rotateLeft k x l (Branch _ rk rx !inner outer) = case inner of
  Branch n ik ix il ir | n >= 2 * size outer -> branch ik ix (branch k x l il) (branch rk rx ir outer)
  _ -> branch rk rx (branch k x l inner) outer
rotateLeft k x l Nil = branch k x l Nil

-- | Joins two sides of any sizes around an entry, in time logarithmic in the ratio of the sizes.
link :: k -> a -> Map k a -> Map k a -> Map k a
link k x !l !r
  | Branch m lk lx ll lr <- l, outweighs m (size r) = balanceRight lk lx ll (link k x lr r)
  | Branch n rk rx rl rr <- r, outweighs n (size l) = balanceLeft rk rx (link k x l rl) rr
  | otherwise = branch k x l r

-- | Joins two sides of any sizes with no entry between them.
append :: Map k a -> Map k a -> Map k a
append !l Nil = l
append Nil !r = r
append !l (Branch _ k x rl rr) = case takeLeast k x rl rr of
  Taken least y rest -> link least y l rest

linkMaybe :: k -> Maybe a -> Map k a -> Map k a -> Map k a
linkMaybe k (Just x) l r = link k x l r
linkMaybe _ Nothing l r = append l r

-- | An entry, and the tree without it.
data Taken k a = Taken !k a !(Map k a)

-- | Takes the parts of a branch, so that there is always an entry.
takeLeast :: k -> a -> Map k a -> Map k a -> Taken k a
takeLeast k x Nil r = Taken k x r
takeLeast k x (Branch _ lk lx ll lr) r = case takeLeast lk lx ll lr of
  Taken least y l -> Taken least y (balanceRight k x l r)

takeGreatest :: k -> a -> Map k a -> Map k a -> Taken k a
takeGreatest k x l Nil = Taken k x l
takeGreatest k x l (Branch _ rk rx rl rr) = case takeGreatest rk rx rl rr of
  Taken greatest y r -> Taken greatest y (balanceLeft k x l r)

-- | The entries below a key, the value at it and the entries above it.
data Cut k a = Cut !(Map k a) !(Maybe a) !(Map k a)

cut :: Ord k => k -> Map k a -> Cut k a
cut !_ Nil = Cut Nil Nothing Nil
cut !key (Branch _ k x l r) = case compare key k of
  LT -> case cut key l of Cut below found above -> Cut below found (link k x above r)
  GT -> case cut key r of Cut below found above -> Cut (link k x l below) found above
  EQ -> Cut l (Just x) r

-- | A tree being built from ascending keys: perfect trees, each followed by one entry. The latest is the smallest,
-- and two of one size are joined, like the carry of a binary counter.
data Ascent k a = Start | Ascent !(Ascent k a) !(Map k a) !k a

ascend :: Ascent k a -> Map k a -> k -> a -> Ascent k a
ascend (Ascent earlier l k' x') !r k x | size l == size r = ascend earlier (branch k' x' l r) k x
ascend !earlier !r k x = Ascent earlier r k x

finishAscent :: Ascent k a -> Map k a -> Map k a
finishAscent Start !r = r
finishAscent (Ascent earlier l k x) !r = finishAscent earlier (link k x l r)
