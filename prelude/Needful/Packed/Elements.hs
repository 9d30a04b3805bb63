-- | The functions of Text and ByteString that take or give elements.
module Needful.Packed.Elements where

import Needful.Base
import qualified Needful.Base as List
import Needful.Packed.Class

cons, cons' :: Holds e t => e -> t -> t
cons x t = alone x <> t
cons' x !t = alone x <> t

snoc :: Holds e t => t -> e -> t
snoc t x = t <> alone x

head, last :: Holds e t => t -> e
head t = fst (started "head" t)
last !t = case viewLast t of
  Just (_, x) -> x
  Nothing -> emptyError t "last"

index :: Holds e t => t -> Int -> e
index !t !i = case indexMaybe t i of
  Just x -> x
  Nothing -> indexError (origin t) i (size t)

indexError :: Origin -> Int -> Int -> a
indexError kind i n = error $ case kind of
  StrictBytes -> "Data.ByteString.index: " ++ ofBytes (show i ++ ", length = " ++ show n)
  LazyBytes -> "Data.ByteString.Lazy.index: " ++ ofBytes (show (i - n))
  _ -> "Data.Text.Internal.Fusion.Common.index: " ++ if i < 0 then "Negative index" else "Index too large"
  where
    ofBytes :: String -> String
    ofBytes excess = if i < 0 then "negative index: " ++ show i else "index too large: " ++ excess

indexMaybe :: Holds e t => t -> Int -> Maybe e
indexMaybe !t !i
  | i >= 0, Just (x, _) <- viewFirst (dropFirst i t) = Just x
  | otherwise = Nothing

replicate :: Holds e t => Int -> e -> t
replicate !n x = if n <= 0 then mempty else stimes n (alone x)

unfoldrUpTo :: Holds e t => Int -> (s -> Maybe (e, s)) -> s -> t
unfoldrUpTo limit step seed = unfolded counted (limit, seed)
  where counted (!n, s) = if n <= 0 then Nothing else fmap (\(x, next) -> (x, (n - 1, next))) (step s)

intersperse :: Holds e t => e -> t -> t
intersperse separator t = packed (drop 1 (foldRight (\x rest -> separator : x : rest) [] t))

concatMap :: Holds e t => (e -> t) -> t -> t
concatMap f t = mconcat (map f (unpacked t))

-- Folds

foldl :: Holds e t => (r -> e -> r) -> r -> t -> r
foldl f z t = List.foldl f z (unpacked t)

foldr' :: Holds e t => (e -> r -> r) -> r -> t -> r
foldr' f z t = foldLeft (flip f) z (backwards t)

-- | The first element and the rest. The name is for the error.
started :: Holds e t => String -> t -> (e, t)
started name !t = case viewFirst t of
  Just start -> start
  Nothing -> startError t name

{-# NOINLINE startError #-}
startError :: Packed t => t -> String -> a
startError t name
  | holdsText t =
      let cause = if name == "head" then "Empty stream" else "Internal error"
       in error ("Data.Text.Internal.Fusion.Common." ++ name ++ ": " ++ cause)
  | otherwise = emptyError t name

foldl1, foldl1', foldr1, foldr1' :: Holds e t => (e -> e -> e) -> t -> e
foldl1 f t = case started "foldl1" t of (x, rest) -> foldl f x rest
foldl1' f t = case started "foldl1'" t of (x, rest) -> foldLeft f x rest
foldr1 f t = case started "foldr1" t of (x, rest) -> List.foldr1 f (x : unpacked rest)
foldr1' f t = case started "foldr1'" (backwards t) of (x, rest) -> foldLeft (flip f) x rest

maximum, minimum :: (Ord e, Holds e t) => t -> e
maximum t = case started "maximum" t of (x, rest) -> foldLeft max x rest
minimum t = case started "minimum" t of (x, rest) -> foldLeft min x rest

any, all :: Holds e t => (e -> Bool) -> t -> Bool
any p t = not (all (\x -> not (p x)) t)
all p t = isEmpty (dropFirstWhile p t)

scanl, scanr :: Holds e t => (e -> e -> e) -> e -> t -> t
scanl f z t = packed (List.scanl f z (unpacked t))
scanr f z t = backwards (scanl (flip f) z (backwards t))

scanl1, scanr1 :: Holds e t => (e -> e -> e) -> t -> t
scanl1 f t = packed (List.scanl1 f (unpacked t))
scanr1 f t = backwards (scanl1 (flip f) (backwards t))

mapAccumL, mapAccumR :: forall s e t. Holds e t => (s -> e -> (s, e)) -> s -> t -> (s, t)
mapAccumL f start t = let (end, ys) = go start (unpacked t) in (end, packed ys)
  where
    go :: s -> [e] -> (s, [e])
    go s [] = (s, [])
    go s (x:xs) = case f s x of (next, y) -> let (end, ys) = go next xs in (end, y : ys)
mapAccumR f start t = case mapAccumL f start (backwards t) of (end, u) -> (end, backwards u)

-- Parts

takeWhile, takeWhileEnd, dropWhileEnd, dropAround :: Holds e t => (e -> Bool) -> t -> t
takeWhile p t = fst (spanFirst p t)
takeWhileEnd p t = snd (spanLast p t)
dropWhileEnd p t = fst (spanLast p t)
dropAround p t = dropWhileEnd p (dropFirstWhile p t)

break, breakEnd, partition :: Holds e t => (e -> Bool) -> t -> (t, t)
break p t = spanFirst (\x -> not (p x)) t
breakEnd p t = spanLast (\x -> not (p x)) t
partition p t = (filtered p t, filtered (\x -> not (p x)) t)

-- | Empty text has one field, and empty bytes have none.
fields, splitWith :: Holds e t => (e -> Bool) -> t -> [t]
fields p t = case break p t of (field, rest) -> field : if isEmpty rest then [] else fields p (dropFirst 1 rest)
splitWith p !t = if isEmpty t then [] else fields p t

split :: (Eq e, Holds e t) => e -> t -> [t]
split !x t = splitWith (== x) t

groupBy :: Holds e t => (e -> e -> Bool) -> t -> [t]
groupBy same !t = case viewFirst t of
  Nothing -> []
  Just (x, rest) -> case spanFirst (same x) rest of
    (more, end) -> (if hasOneBlock t then fst (splitAfter (1 + size more) t) else cons x more) : groupBy same end

-- Searching

elem, notElem :: (Eq e, Holds e t) => e -> t -> Bool
elem !x t = any (== x) t
notElem x t = not (elem x t)

find :: Holds e t => (e -> Bool) -> t -> Maybe e
find p t = fmap fst (viewFirst (dropFirstWhile (\x -> not (p x)) t))

findIndex, findIndexEnd :: Holds e t => (e -> Bool) -> t -> Maybe Int
findIndex p t = case break p t of (front, back) -> let !i = size front in if isEmpty back then Nothing else Just i
findIndexEnd p t = case breakEnd p t of (front, _) -> if isEmpty front then Nothing else Just $! size front - 1

findIndices :: forall e t. Holds e t => (e -> Bool) -> t -> [Int]
findIndices p whole = go 0 whole
  where
    go :: Int -> t -> [Int]
    go !done t = case break p t of
      (front, back) -> let !i = done + size front in if isEmpty back then [] else i : go (i + 1) (dropFirst 1 back)

elemIndex, elemIndexEnd :: (Eq e, Holds e t) => e -> t -> Maybe Int
elemIndex !x t = findIndex (== x) t
elemIndexEnd !x t = findIndexEnd (== x) t

elemIndices :: (Eq e, Holds e t) => e -> t -> [Int]
elemIndices !x t = findIndices (== x) t

count :: (Eq e, Holds e t) => e -> t -> Int
count !x t = foldLeft (\n y -> if x == y then n + 1 else n) 0 t

-- Zipping

zip :: Holds e t => t -> t -> [(e, e)]
zip a b = zipWith (,) a b

zipWith :: Holds e t => (e -> e -> r) -> t -> t -> [r]
zipWith f a b = List.zipWith f (unpacked a) (unpacked b)

packZipWith :: Holds e t => (e -> e -> e) -> t -> t -> t
packZipWith f a b = packed (zipWith f a b)

unzip :: Holds e t => [(e, e)] -> (t, t)
unzip pairs = (packed (map fst pairs), packed (map snd pairs))
