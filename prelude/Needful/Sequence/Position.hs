-- | Reaching into a finger tree at a position, cutting it there and joining two, all in logarithmic time.
module Needful.Sequence.Position (elementAt, replaceAt, Cut (..), cutAt, (><)) where

import Needful.Sequence.Tree

infixr 5 ><

-- | A node, and a position within it.
data Place a = Place !Int !(Node a)

-- | The position must be in range, here and below. The element comes in a 'Just' so that the search is not delayed.
elementAt :: Int -> Seq a -> Maybe a
elementAt i s = case placeInTree i s of
  Place _ (Leaf x) -> Just x
  _ -> Nothing

placeInTree :: Int -> Seq a -> Place a
placeInTree !i (Deep n front middle back)
  | i < before = placeInDigit i front
  | i >= after = placeInDigit (i - after) back
  | otherwise = case placeInTree (i - before) middle of Place j node -> placeInDigit j (children node)
  where
    !before = digitWeight front
    !after = n - digitWeight back
placeInTree !i (Single a) = Place i a
placeInTree _ _ = outOfRange ()

placeInDigit :: Int -> Digit a -> Place a
placeInDigit !i (One a) = Place i a
placeInDigit !i (Two !a b) = if i < weight a then Place i a else Place (i - weight a) b
placeInDigit !i (Three !a b c) = if i < weight a then Place i a else placeInDigit (i - weight a) (Two b c)
placeInDigit !i (Four !a b c d) = if i < weight a then Place i a else placeInDigit (i - weight a) (Three b c d)

outOfRange :: () -> a
outOfRange _ = error "Data.Sequence: position out of range"

-- | The function makes the new leaf, and so decides whether its element is evaluated.
replaceAt :: (a -> Node a) -> Int -> Seq a -> Seq a
replaceAt f !i (Deep n front middle back)
  | i < before = Deep n (replaceInDigit f i front) middle back
  | i >= after = Deep n front middle (replaceInDigit f (i - after) back)
  | otherwise = let !changed = replaceAt f (i - before) middle in Deep n front changed back
  where
    !before = digitWeight front
    !after = n - digitWeight back
replaceAt f !i (Single a) = Single $! replaceInNode f i a
replaceAt _ _ _ = outOfRange ()

replaceInDigit :: (a -> Node a) -> Int -> Digit a -> Digit a
replaceInDigit f !i (One a) = One $! replaceInNode f i a
replaceInDigit f !i (Two !a b)
  | i < weight a = let !a' = replaceInNode f i a in Two a' b
  | otherwise = Two a $! replaceInNode f (i - weight a) b
replaceInDigit f !i (Three !a !b c)
  | i < weight a = let !a' = replaceInNode f i a in Three a' b c
  | i < weight a + weight b = let !b' = replaceInNode f (i - weight a) b in Three a b' c
  | otherwise = Three a b $! replaceInNode f (i - weight a - weight b) c
replaceInDigit f !i (Four !a !b !c d)
  | i < weight a = let !a' = replaceInNode f i a in Four a' b c d
  | i < half = let !b' = replaceInNode f (i - weight a) b in Four a b' c d
  | i < half + weight c = let !c' = replaceInNode f (i - half) c in Four a b c' d
  | otherwise = Four a b c $! replaceInNode f (i - half - weight c) d
  where
    !half = weight a + weight b

replaceInNode :: (a -> Node a) -> Int -> Node a -> Node a
replaceInNode f !_ (Leaf x) = f x
replaceInNode f !i !node = case replaceInDigit f i (children node) of
  Two a b -> Pair (weight node) a b
  Three a b c -> Triple (weight node) a b c
  _ -> outOfRange ()

-- | What comes before the node that holds a position, that node, and what comes after it.
data Cut side a = Cut !side !(Node a) !side

cutAt :: Int -> Seq a -> Cut (Seq a) a
cutAt !i (Deep n front middle back)
  | i < before = case cutNodes i (nodes front) of
      Cut l node r -> Cut (fromNodes l) node (withFront r middle back)
  | i >= after = case cutNodes (i - after) (nodes back) of
      Cut l node r -> Cut (withBack front middle l) node (fromNodes r)
  | otherwise = case cutAt (i - before) middle of
      Cut left parent right -> case cutNodes (i - before - size left) (nodes (children parent)) of
        Cut l node r -> Cut (withBack front left l) node (withFront r right back)
  where
    !before = digitWeight front
    !after = n - digitWeight back
cutAt _ (Single a) = Cut Empty a Empty
cutAt _ _ = outOfRange ()

cutNodes :: Int -> [Node a] -> Cut [Node a] a
cutNodes !_ [] = outOfRange ()
cutNodes !i (!a : rest)
  | i < weight a = Cut [] a rest
  | otherwise = case cutNodes (i - weight a) rest of Cut l node r -> Cut (a : l) node r

nodes :: Digit a -> [Node a]
nodes (One a) = [a]
nodes (Two a b) = [a, b]
nodes (Three a b c) = [a, b, c]
nodes (Four a b c d) = [a, b, c, d]

-- | What is left of a digit after a cut: at most three nodes.
toDigit :: [Node a] -> Maybe (Digit a)
toDigit [a] = Just (One a)
toDigit [a, b] = Just (Two a b)
toDigit [a, b, c] = Just (Three a b c)
toDigit _ = Nothing

fromNodes :: [Node a] -> Seq a
fromNodes few = foldl' pushBack Empty few

withFront :: [Node a] -> Seq a -> Digit a -> Seq a
withFront few !middle back = case toDigit few of
  Just front -> deep front middle back
  Nothing -> refillFront (size middle + digitWeight back) middle back

withBack :: Digit a -> Seq a -> [Node a] -> Seq a
withBack front !middle few = case toDigit few of
  Just back -> deep front middle back
  Nothing -> refillBack (digitWeight front + size middle) front middle

(><) :: Seq a -> Seq a -> Seq a
s1 >< s2 = joinAround s1 [] s2

joinAround :: Seq a -> [Node a] -> Seq a -> Seq a
joinAround (Deep _ front1 middle1 back1) between (Deep _ front2 middle2 back2) =
  deep front1 (joinAround middle1 (parents (nodes back1 ++ between ++ nodes front2)) middle2) back2
joinAround !s1 between (Single b) = pushBack (foldl' pushBack s1 between) b
joinAround !s1 between Empty = foldl' pushBack s1 between
joinAround (Single a) between !s2 = pushFront a (foldr pushFront s2 between)
joinAround _ between !s2 = foldr pushFront s2 between

-- | Groups two or more nodes under parents.
parents :: [Node a] -> [Node a]
parents [a, b] = [pair a b]
parents [a, b, c, d] = [pair a b, pair c d]
parents (a : b : c : rest) = (triple a b c :) $! parents rest
parents _ = []
