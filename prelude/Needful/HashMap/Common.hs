-- | The functions that lazy and strict HashMaps share, since they store no new value, and the instances.
module Needful.HashMap.Common where

import GHC.IsList (Item)
import qualified GHC.IsList as Exts
import Needful.Base
import qualified Needful.Base as List
import Needful.FromList
import Needful.HashMap.Trie
import Needful.Hashable
import Needful.Hashable.Instances ()
import Needful.NFData

infixl 9 !, !?

empty :: HashMap k v
empty = Empty

null :: HashMap k v -> Bool
null Empty = True
null _ = False

size :: HashMap k v -> Int
size m = foldl' (\n _ -> n + 1) 0 m

lookup :: Hashable k => k -> HashMap k v -> Maybe v
lookup !key m = lookupHashed (hash key) key m

member :: Hashable k => k -> HashMap k v -> Bool
member key m = case lookup key m of
  Just _ -> True
  Nothing -> False

findWithDefault, lookupDefault :: Hashable k => v -> k -> HashMap k v -> v
findWithDefault absent key m = maybe absent id (lookup key m)
lookupDefault = findWithDefault

(!) :: Hashable k => HashMap k v -> k -> v
m ! key = case lookup key m of
  Just x -> x
  Nothing -> error "Data.HashMap.Internal.(!): key not found"

(!?) :: Hashable k => HashMap k v -> k -> Maybe v
m !? key = lookup key m

delete :: Hashable k => k -> HashMap k v -> HashMap k v
delete key m = altered (\_ -> Nothing) key m

union :: Eq k => HashMap k v -> HashMap k v -> HashMap k v
union a b = mergedWith (\_ x _ -> Just x) a b

unions :: Eq k => [HashMap k v] -> HashMap k v
unions ms = List.foldl' union Empty ms

difference, intersection :: Hashable k => HashMap k v -> HashMap k w -> HashMap k v
difference a b = filterWithKey (\k _ -> not (member k b)) a
intersection a b = filterWithKey (\k _ -> member k b) a

compose :: Hashable b => HashMap b c -> HashMap a b -> HashMap a c
compose !second !first = rebuilt (\_ key -> lookup key second) first

isSubmapOf :: (Hashable k, Eq v) => HashMap k v -> HashMap k v -> Bool
isSubmapOf a b = isSubmapOfBy (==) a b

isSubmapOfBy :: Hashable k => (v -> w -> Bool) -> HashMap k v -> HashMap k w -> Bool
isSubmapOfBy related a !b = foldrWithKey (\k x rest -> maybe False (related x) (lookup k b) && rest) True a

mapKeys :: Hashable j => (k -> j) -> HashMap k v -> HashMap j v
mapKeys f m = fromEntries [(f k, x) | (k, x) <- toList m]

fromEntries :: Hashable k => [(k, v)] -> HashMap k v
fromEntries entries = List.foldl' (\m (k, x) -> altered (\_ -> Just x) k m) Empty entries

filter :: (v -> Bool) -> HashMap k v -> HashMap k v
filter p m = filterWithKey (\_ x -> p x) m

filterWithKey :: (k -> v -> Bool) -> HashMap k v -> HashMap k v
filterWithKey p m = rebuilt (\k x -> if p k x then Just x else Nothing) m

{-# RIGHT_FOLD foldr #-}
foldr, foldr' :: (v -> r -> r) -> r -> HashMap k v -> r
foldr f z m = foldrWithKey (\_ x rest -> f x rest) z m
foldr' f z m = foldrWithKey' (\_ x rest -> f x rest) z m

{-# LEFT_FOLD foldl foldl' #-}
foldl, foldl' :: (r -> v -> r) -> r -> HashMap k v -> r
foldl f z m = foldlWithKey (\total _ x -> f total x) z m
foldl' f z m = foldlWithKey' (\total _ x -> f total x) z m

foldrWithKey' :: (k -> v -> r -> r) -> r -> HashMap k v -> r
foldrWithKey' f z m = List.foldl' (\rest (k, x) -> f k x rest) z (reverse (toList m))

foldlWithKey :: (r -> k -> v -> r) -> r -> HashMap k v -> r
foldlWithKey f z m = List.foldl (\total (k, x) -> f total k x) z (toList m)

foldMapWithKey :: Monoid m => (k -> v -> m) -> HashMap k v -> m
foldMapWithKey f m = foldrWithKey (\k x rest -> f k x <> rest) mempty m

keys :: HashMap k v -> [k]
keys m = foldrWithKey (\k _ rest -> k : rest) [] m

elems :: HashMap k v -> [v]
elems m = foldr (:) [] m

toList :: HashMap k v -> [(k, v)]
toList m = foldrWithKey (\k x rest -> (k, x) : rest) [] m

-- | The entries of each hash, in the order of the trie, which does not depend on how the map was made.
buckets :: HashMap k v -> [(Int, [(k, v)])]
buckets whole = go whole []
  where
    go :: HashMap j w -> [(Int, [(j, w)])] -> [(Int, [(j, w)])]
    go Empty rest = rest
    go m@(Leaf h _ _) rest = (h, toList m) : rest
    go m@(Collision h _ _ _) rest = (h, toList m) : rest
    go (Branch bitmap children) rest =
      List.foldr (\i -> go (primArrayIndex children i)) rest [0 .. primIntPopCount bitmap - 1]

-- | The entries of one hash, in whatever order they came.
newtype Bucket a = Bucket [a]

instance Eq a => Eq (Bucket a) where
  Bucket xs == Bucket ys = length xs == length ys && all (`elem` ys) xs

instance Ord a => Ord (Bucket a) where
  compare (Bucket xs) (Bucket ys) = compare (length xs, sorted xs) (length ys, sorted ys)
    where
      sorted :: [a] -> [a]
      sorted = List.foldr (\x rest -> case span (< x) rest of (smaller, larger) -> smaller ++ x : larger) []

instance (Eq k, Eq v) => Eq (HashMap k v) where
  a == b = map (fmap Bucket) (buckets a) == map (fmap Bucket) (buckets b)

instance (Ord k, Ord v) => Ord (HashMap k v) where
  compare a b = compare (map (fmap Bucket) (buckets a)) (map (fmap Bucket) (buckets b))

-- The hashes within a bucket are summed, so that their order does not matter.
instance (Hashable k, Hashable v) => Hashable (HashMap k v) where
  hashWithSalt salt m =
    List.foldl' (\s (h, entries) -> sum (map (hashWithSalt (mixed s h) . snd) entries)) salt (buckets m)

instance (Show k, Show v) => Show (HashMap k v) where
  showsPrec precedence m = showsFromList precedence (toList m)

instance (Hashable k, Read k, Read v) => Read (HashMap k v) where
  readsPrec precedence = readsFromList fromEntries precedence

instance Eq k => Semigroup (HashMap k v) where
  (<>) = union

instance Eq k => Monoid (HashMap k v) where
  mempty = Empty
  mconcat = unions

instance Functor (HashMap k) where
  fmap f m = rebuilt (\_ x -> Just (f x)) m

instance Foldable (HashMap k) where
  foldr = foldr
  foldl = foldl
  foldr' = foldr'
  foldl' = foldl'
  null = null
  length = size

instance Traversable (HashMap k) where
  traverse f m = traverseWithKey (\_ x -> f x) m

instance (NFData k, NFData v) => NFData (HashMap k v) where
  rnf m = foldlWithKey' (\_ k x -> rnf k `seq` rnf x) () m

instance Hashable k => Exts.IsList (HashMap k v) where
  type Item (HashMap k v) = (k, v)
  fromList = fromEntries
  toList = toList
