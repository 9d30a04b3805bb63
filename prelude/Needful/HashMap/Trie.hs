-- | A hash array mapped trie. Each level branches on the next five bits of the hash, from the lowest.
module Needful.HashMap.Trie
  ( HashMap (..), lookupHashed, altered, mergedWith, rebuilt, foldrWithKey, foldlWithKey', traverseWithKey
  ) where

import Needful.Base
import Needful.Hashable

{-# DISPLAY Empty = HashMap.fromList [] #-}
{-# DISPLAY Leaf _ k x = HashMap.fromList [(k, x)] #-}
{-# DISPLAY Collision _ k x others = HashMap.fromList ([(k, x)] ++ elements others) #-}
{-# DISPLAY Branch _ children = HashMap.fromList (nested children) #-}
data HashMap k v
  = Empty
  | Leaf !Int !k v
  | -- | An entry, and a leaf or a collision with the later ones that have its hash.
    Collision !Int !k v !(HashMap k v)
  | -- | A bit for each child that there is. None is empty, and an only child is a branch.
    Branch !Int !(PrimArray (HashMap k v))

type role HashMap nominal representational

-- | The child's bit, at the level that starts from the given bit of the hash.
bitOf :: Int -> Int -> Int
bitOf shift h = primIntShiftLeft 1 (primIntAnd (primIntShiftRight h shift) 31)

position :: Int -> Int -> Int
position bitmap bit = primIntPopCount (primIntAnd bitmap (bit - 1))

child :: Int -> PrimArray (HashMap k v) -> Int -> HashMap k v
child !bitmap !children !bit =
  if primIntAnd bitmap bit == 0 then Empty else primArrayIndex children (position bitmap bit)

lookupHashed :: forall k v. Eq k => Int -> k -> HashMap k v -> Maybe v
lookupHashed !h !key = go 0
  where
    go :: Int -> HashMap k v -> Maybe v
    go !_ Empty = Nothing
    go _ (Leaf g k x) = if g == h && key == k then Just x else Nothing
    go shift (Collision g k x others) = if g /= h then Nothing else if key == k then Just x else go shift others
    go shift (Branch bitmap children) = go (shift + 5) $! child bitmap children (bitOf shift h)

-- | The one way to change an entry.
altered :: forall k v. Hashable k => (Maybe v -> Maybe v) -> k -> HashMap k v -> HashMap k v
altered f !key m = alteredFrom f (hash key) key 0 m

alteredFrom :: forall k v. Eq k => (Maybe v -> Maybe v) -> Int -> k -> Int -> HashMap k v -> HashMap k v
alteredFrom f !h !key = go
  where
    go :: Int -> HashMap k v -> HashMap k v
    go !_ Empty = entry h key (f Nothing) Empty
    go shift m@(Leaf g k x) = if g == h then among shift k x Empty else beside shift g m
    go shift m@(Collision g k x others) = if g == h then among shift k x others else beside shift g m
    go shift m@(Branch bitmap children) =
      let !bit = bitOf shift h
       in case go (shift + 5) $! child bitmap children bit of
            Empty | primIntAnd bitmap bit == 0 -> m
            new -> withChild bitmap children bit new

    among :: Int -> k -> v -> HashMap k v -> HashMap k v
    among shift k x others = if key == k then entry h k (f (Just x)) others else entry h k (Just x) (go shift others)

    beside :: Int -> Int -> HashMap k v -> HashMap k v
    beside shift g m = case f Nothing of
      Nothing -> m
      Just x -> forked shift h (Leaf h key x) g m

-- | Before the other entries with its hash, if it has a value.
entry :: Int -> k -> Maybe v -> HashMap k v -> HashMap k v
entry _ _ Nothing others = others
entry h k (Just x) Empty = Leaf h k x
entry h k (Just x) others = Collision h k x others

-- | Two leaves or collisions, with their different hashes.
forked :: Int -> Int -> HashMap k v -> Int -> HashMap k v -> HashMap k v
forked !shift !g !a !h !b = case compare (bitOf shift g) (bitOf shift h) of
  EQ -> let !deeper = forked (shift + 5) g a h b in branch (bitOf shift g) [deeper]
  LT -> branch (bitOf shift g + bitOf shift h) [a, b]
  GT -> branch (bitOf shift g + bitOf shift h) [b, a]

-- | From evaluated children, none of which is empty.
branch :: Int -> [HashMap k v] -> HashMap k v
branch _ [] = Empty
branch _ [only] | not (isBranch only) = only
branch !bitmap ms = primPerform (primArrayNew (primIntPopCount bitmap) Empty >>= \children -> fill children 0 ms)
  where
    fill :: PrimArray (HashMap j w) -> Int -> [HashMap j w] -> IO (HashMap j w)
    fill !children !_ [] = return $! Branch bitmap children
    fill children i (!m : rest) = primArrayWrite children i m >> fill children (i + 1) rest

isBranch :: HashMap k v -> Bool
isBranch (Branch _ _) = True
isBranch _ = False

withChild :: forall k v. Int -> PrimArray (HashMap k v) -> Int -> HashMap k v -> HashMap k v
withChild !bitmap !children !bit !new = case new of
  Empty | n <= 2 -> branch (bitmap - bit) [primArrayIndex children j | j <- [0 .. n - 1], j /= i]
        | otherwise -> spliced (bitmap - bit) (i + 1) i
  _ | primIntAnd bitmap bit == 0 -> spliced (bitmap + bit) i (i + 1)
    | n == 1 -> branch bitmap [new]
    | otherwise -> primPerform (primArrayCopy children >>= \copy -> primArrayWrite copy i new >> finished bitmap copy)
  where
    !i = position bitmap bit
    !n = primIntPopCount bitmap

    -- The children after the place move from one position to another.
    spliced :: Int -> Int -> Int -> HashMap k v
    spliced !wanted !from !to = primPerform $ do
      copy <- primArrayNew (n + to - from) new
      primArrayMove children 0 i copy 0
      primArrayMove children from (n - from) copy to
      finished wanted copy

    finished :: Int -> PrimArray (HashMap k v) -> IO (HashMap k v)
    finished wanted copy = return $! Branch wanted copy

-- | Makes a child for each bit, and keeps those that are not empty.
gathered :: forall k v. Int -> (Int -> HashMap k v) -> HashMap k v
gathered bits make = go bits 0 []
  where
    go :: Int -> Int -> [HashMap k v] -> HashMap k v
    go 0 !bitmap ms = branch bitmap ms
    go !left !bitmap ms =
      let !bit = primIntShiftLeft 1 (63 - primIntLeadingZeros left)
       in case make bit of
            Empty -> go (left - bit) bitmap ms
            m -> go (left - bit) (bitmap + bit) (m : ms)

-- | Changes or drops each value, with no hashing.
rebuilt :: (k -> v -> Maybe w) -> HashMap k v -> HashMap k w
rebuilt _ Empty = Empty
rebuilt f (Leaf h k x) = entry h k (f k x) Empty
rebuilt f (Collision h k x others) = entry h k (f k x) (rebuilt f others)
rebuilt f (Branch bitmap children) = gathered bitmap (\bit -> rebuilt f (child bitmap children bit))

-- | The union. The function gives the value of a key that is in both, and what only one has is shared.
mergedWith :: forall k v. Eq k => (k -> v -> v -> Maybe v) -> HashMap k v -> HashMap k v -> HashMap k v
mergedWith f = go 0
  where
    go :: Int -> HashMap k v -> HashMap k v -> HashMap k v
    go !_ Empty !b = b
    go _ a Empty = a
    go shift a (Leaf h k y) = added shift h k y a
    go shift a (Collision h k y others) = go shift (added shift h k y a) others
    go shift a (Branch right bs) = case a of
      Branch left as ->
        gathered (primIntOr left right) (\bit -> go (shift + 5) (child left as bit) (child right bs bit))
      Leaf h _ _ -> into shift h a right bs
      Collision h _ _ _ -> into shift h a right bs

    added :: Int -> Int -> k -> v -> HashMap k v -> HashMap k v
    added shift h k y a = alteredFrom (maybe (Just y) (\x -> f k x y)) h k shift a

    into :: Int -> Int -> HashMap k v -> Int -> PrimArray (HashMap k v) -> HashMap k v
    into shift h a right bs = let !bit = bitOf shift h in withChild right bs bit (go (shift + 5) a (child right bs bit))

foldrWithKey :: forall k v r. (k -> v -> r -> r) -> r -> HashMap k v -> r
foldrWithKey _ z Empty = z
foldrWithKey f z (Leaf _ k x) = f k x z
foldrWithKey f z (Collision _ k x others) = f k x (foldrWithKey f z others)
foldrWithKey f z (Branch bitmap children) = go 0
  where
    go :: Int -> r
    go !i = if i < primIntPopCount bitmap then foldrWithKey f (go (i + 1)) (primArrayIndex children i) else z

foldlWithKey' :: forall k v r. (r -> k -> v -> r) -> r -> HashMap k v -> r
foldlWithKey' _ !z Empty = z
foldlWithKey' f z (Leaf _ k x) = f z k x
foldlWithKey' f z (Collision _ k x others) = foldlWithKey' f (f z k x) others
foldlWithKey' f z (Branch bitmap children) = go z 0
  where
    go :: r -> Int -> r
    go !total !i =
      if i < primIntPopCount bitmap then go (foldlWithKey' f total (primArrayIndex children i)) (i + 1) else total

traverseWithKey :: Applicative f => (k -> v -> f w) -> HashMap k v -> f (HashMap k w)
traverseWithKey _ Empty = pure Empty
traverseWithKey f (Leaf h k x) = fmap (Leaf h k) (f k x)
traverseWithKey f (Collision h k x others) = liftA2 (Collision h k) (f k x) (traverseWithKey f others)
traverseWithKey f (Branch bitmap children) =
  branch bitmap <$> traverse (traverseWithKey f . primArrayIndex children) [0 .. primIntPopCount bitmap - 1]
