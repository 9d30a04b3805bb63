-- | Finding entries of a map: by key, by neighbouring key and by position.
module Needful.Map.Query
  ( null, lookup, member, notMember, findWithDefault, (!), (!?)
  , lookupLT, lookupLE, lookupGT, lookupGE, lookupMin, lookupMax, findMin, findMax
  , lookupIndex, findIndex, elemAt, valid
  ) where

import Needful.Map.Tree
import Prelude hiding (lookup, null)

infixl 9 !, !?

null :: Map k a -> Bool
null Nil = True
null _ = False

lookup :: Ord k => k -> Map k a -> Maybe a
lookup !_ Nil = Nothing
lookup !key (Branch _ k x l r) = case compare key k of
  LT -> lookup key l
  GT -> lookup key r
  EQ -> Just x

member :: Ord k => k -> Map k a -> Bool
member key m = case lookup key m of
  Just _ -> True
  Nothing -> False

notMember :: Ord k => k -> Map k a -> Bool
notMember key m = not (member key m)

findWithDefault :: Ord k => a -> k -> Map k a -> a
findWithDefault absent key m = case lookup key m of
  Just x -> x
  Nothing -> absent

(!) :: Ord k => Map k a -> k -> a
m ! key = case lookup key m of
  Just x -> x
  Nothing -> error "Map.!: given key is not an element in the map"

(!?) :: Ord k => Map k a -> k -> Maybe a
m !? key = lookup key m

lookupLT :: Ord k => k -> Map k a -> Maybe (k, a)
lookupLT !key m = lastWhere (< key) Nil m

lookupLE :: Ord k => k -> Map k a -> Maybe (k, a)
lookupLE !key m = lastWhere (<= key) Nil m

lookupGT :: Ord k => k -> Map k a -> Maybe (k, a)
lookupGT !key m = firstWhere (> key) Nil m

lookupGE :: Ord k => k -> Map k a -> Maybe (k, a)
lookupGE !key m = firstWhere (>= key) Nil m

lookupMin :: Map k a -> Maybe (k, a)
lookupMin m = firstWhere (const True) Nil m

lookupMax :: Map k a -> Maybe (k, a)
lookupMax m = lastWhere (const True) Nil m

-- | The predicate holds from some key upwards. The first tree's root is the best entry seen so far.
firstWhere :: (k -> Bool) -> Map k a -> Map k a -> Maybe (k, a)
firstWhere _ best Nil = root best
firstWhere p best !m@(Branch _ k _ l r) = if p k then firstWhere p m l else firstWhere p best r

lastWhere :: (k -> Bool) -> Map k a -> Map k a -> Maybe (k, a)
lastWhere _ best Nil = root best
lastWhere p best !m@(Branch _ k _ l r) = if p k then lastWhere p m r else lastWhere p best l

root :: Map k a -> Maybe (k, a)
root Nil = Nothing
root (Branch _ k x _ _) = Just (k, x)

findMin :: Map k a -> (k, a)
findMin m = case lookupMin m of
  Just entry -> entry
  Nothing -> error "Map.findMin: empty map has no minimal element"

findMax :: Map k a -> (k, a)
findMax m = case lookupMax m of
  Just entry -> entry
  Nothing -> error "Map.findMax: empty map has no maximal element"

lookupIndex :: Ord k => k -> Map k a -> Maybe Int
lookupIndex key m = indexFrom 0 key m

indexFrom :: Ord k => Int -> k -> Map k a -> Maybe Int
indexFrom !_ !_ Nil = Nothing
indexFrom !before !key (Branch _ k _ l r) = case compare key k of
  LT -> indexFrom before key l
  GT -> indexFrom (before + size l + 1) key r
  EQ -> Just $! before + size l

findIndex :: Ord k => k -> Map k a -> Int
findIndex key m = case lookupIndex key m of
  Just i -> i
  Nothing -> error "Map.findIndex: element is not in the map"

elemAt :: Int -> Map k a -> (k, a)
elemAt !_ Nil = error "Map.elemAt: index out of range"
elemAt !i (Branch _ k x l r) = case compare i (size l) of
  LT -> elemAt i l
  GT -> elemAt (i - size l - 1) r
  EQ -> (k, x)

-- | Whether the keys ascend and every branch is balanced and knows its size.
valid :: Ord k => Map k a -> Bool
valid m = validBetween Nothing Nothing m

validBetween :: Ord k => Maybe k -> Maybe k -> Map k a -> Bool
validBetween _ _ Nil = True
validBetween low high (Branch n k _ l r) =
  all (< k) low && all (> k) high
    && n == size l + size r + 1
    && not (outweighs (size l) (size r) || outweighs (size r) (size l))
    && validBetween low (Just k) l
    && validBetween (Just k) high r
