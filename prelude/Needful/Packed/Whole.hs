-- | The functions of Text and ByteString whose types do not mention an element.
module Needful.Packed.Whole where

import Needful.Base
import qualified Needful.Base as List
import Needful.Packed.Block
import Needful.Packed.Class

take, takeEnd, dropEnd :: Packed t => Int -> t -> t
take n t = fst (splitAfter n t)
takeEnd n t = snd (splitBeforeLast n t)
dropEnd n t = fst (splitBeforeLast n t)

tail, init, copy :: Packed t => t -> t
tail !t = if isEmpty t then emptyError t "tail" else dropFirst 1 t
init !t = if isEmpty t then emptyError t "init" else dropEnd 1 t
copy t = fromBlocks (map copied (blocks t))

compareLength :: Packed t => t -> Int -> Ordering
compareLength !t !n
  | n < 0 || not (isEmpty (dropFirst n t)) = GT
  | otherwise = compare (size t) n

times :: Packed t => Int -> t -> t
times !n t = if n <= 0 then mempty else stimes n t

intercalate :: Packed t => t -> [t] -> t
intercalate _ [] = mempty
intercalate separator (t:ts) = mconcat (t : foldr (\u rest -> separator : u : rest) [] ts)

inits, tails :: Packed t => t -> [t]
inits t = mempty : go 1 t
  where go !n rest = if isEmpty rest then [] else take n t : go (n + 1) (dropFirst 1 rest)
tails !t = t : if isEmpty t then [] else tails (dropFirst 1 t)

transpose :: Packed t => [t] -> [t]
transpose ts = case filter (not . isEmpty) ts of
  [] -> []
  rows -> (converted $! mconcat (concatMap (blocks . take 1) rows)) : transpose (map (dropFirst 1) rows)

chunksOf :: Packed t => Int -> t -> [t]
chunksOf !n !t
  | n <= 0 || isEmpty t = []
  | otherwise = case splitAfter n t of (front, back) -> front : chunksOf n back

lines :: Packed t => t -> [t]
lines !t
  | isEmpty t = []
  | otherwise = case breakByte 10 t of (line, rest) -> line : lines (dropFirst 1 rest)

isPrefixOf, isSuffixOf, isInfixOf :: Packed t => t -> t -> Bool
isPrefixOf a t = not (null (withoutPrefix a t))
isSuffixOf a t = not (null (withoutSuffix a t))
isInfixOf !a t = isEmpty a || not (isEmpty (snd (breakBefore a t)))

breakSubstring, breakOn, breakOnEnd :: Packed t => t -> t -> (t, t)
breakSubstring !needle t = if isEmpty needle then (mempty, t) else breakBefore needle t
breakOn !needle t = if isEmpty needle then emptyError needle "breakOn" else breakBefore needle t
breakOnEnd needle t =
  case breakOn (backwards needle) (backwards t) of (back, front) -> (backwards front, backwards back)

-- | What lies between occurrences. The name is for the error.
pieces :: forall t. Packed t => String -> t -> t -> [t]
pieces name !needle haystack = if isEmpty needle then emptyError needle name else go (size needle) haystack
  where
    go :: Int -> t -> [t]
    go !n t = case breakBefore needle t of (front, back) -> front : if isEmpty back then [] else go n (dropFirst n back)

splitOn :: Packed t => t -> t -> [t]
splitOn needle t = pieces "splitOn" needle t

occurrences :: Packed t => t -> t -> Int
occurrences needle t = length (pieces "count" needle t) - 1

replace :: Packed t => t -> t -> t -> t
replace needle substitute t = case origin t of
  LazyText -> intercalate substitute (splitOn needle t)
  _ -> intercalate substitute (pieces "replace" needle t)

breakOnAll :: forall t. Packed t => t -> t -> [(t, t)]
breakOnAll !needle !t = go 0 (List.init (pieces "breakOnAll" needle t))
  where
    go :: Int -> [t] -> [(t, t)]
    go !_ [] = []
    go done (piece:rest) = let !n = done + size piece in splitAfter n t : go (n + size needle) rest
