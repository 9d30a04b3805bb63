-- | What strict and lazy Text and ByteString have in common. Their functions are written once, over these classes.
module Needful.Packed.Class where

import Needful.Base
import Needful.Slice

-- | Bytes that no longer change, in the encoding @k@.
type Block k = Slice PrimBytes k

-- | A byte for each element.
data Octets

type Bytes = Block Octets

-- | Which of the four types it is, for the wording of errors.
data Origin = StrictBytes | LazyBytes | StrictText | LazyText

-- | A public type, and the block or the chunks within it. A trace knows a value's type only by its constructor, which a
-- derived instance would leave out. So the classes below have defaults that put it on.
class Packed i => Wraps t i | t -> i where
  unwrap :: t -> i
  wrapping :: i -> (t -> r) -> r

wrap :: Wraps t i => i -> t
wrap x = wrapping x id

wrapBoth :: Wraps t i => (i, i) -> (t, t)
wrapBoth (x, y) = wrapping x (\a -> wrapping y (\b -> (a, b)))

wrapAny :: Wraps t i => Maybe i -> Maybe t
wrapAny Nothing = Nothing
wrapAny (Just x) = wrapping x Just

class (Ord t, Monoid t) => Packed t where
  -- | Does not evaluate its argument.
  origin :: t -> Origin
  default origin :: Wraps t i => t -> Origin
  origin t = origin (suspended (unwrap t))

  isEmpty :: t -> Bool
  default isEmpty :: Wraps t i => t -> Bool
  isEmpty t = isEmpty (unwrap t)

  size :: t -> Int
  default size :: Wraps t i => t -> Int
  size t = size (unwrap t)

  splitAfter :: Int -> t -> (t, t)
  default splitAfter :: Wraps t i => Int -> t -> (t, t)
  splitAfter n t = wrapBoth (splitAfter n (unwrap t))

  splitBeforeLast :: Int -> t -> (t, t)
  default splitBeforeLast :: Wraps t i => Int -> t -> (t, t)
  splitBeforeLast n t = wrapBoth (splitBeforeLast n (unwrap t))

  dropFirst :: Int -> t -> t
  default dropFirst :: Wraps t i => Int -> t -> t
  dropFirst n t = wrap (dropFirst n (unwrap t))

  backwards :: t -> t
  default backwards :: Wraps t i => t -> t
  backwards t = wrap (backwards (unwrap t))

  -- | Splits before a byte, which in text must be ASCII.
  breakByte :: Int -> t -> (t, t)
  default breakByte :: Wraps t i => Int -> t -> (t, t)
  breakByte byte t = wrapBoth (breakByte byte (unwrap t))

  -- | Splits before the first occurrence of the first argument, which is not empty.
  breakBefore :: t -> t -> (t, t)
  default breakBefore :: Wraps t i => t -> t -> (t, t)
  breakBefore needle t = wrapBoth (breakBefore (unwrap needle) (unwrap t))

  withoutPrefix :: t -> t -> Maybe t
  default withoutPrefix :: Wraps t i => t -> t -> Maybe t
  withoutPrefix a t = wrapAny (withoutPrefix (unwrap a) (unwrap t))

  withoutSuffix :: t -> t -> Maybe t
  default withoutSuffix :: Wraps t i => t -> t -> Maybe t
  withoutSuffix a t = wrapAny (withoutSuffix (unwrap a) (unwrap t))

  -- | None is empty.
  blocks :: t -> [Bytes]
  default blocks :: Wraps t i => t -> [Bytes]
  blocks t = blocks (unwrap t)

  fromBlocks :: [Bytes] -> t
  default fromBlocks :: Wraps t i => [Bytes] -> t
  fromBlocks bs = wrap (fromBlocks bs)

  firstBlock :: t -> Bytes
  default firstBlock :: Wraps t i => t -> Bytes
  firstBlock t = firstBlock (unwrap t)

  hasOneBlock :: t -> Bool
  default hasOneBlock :: Wraps t i => t -> Bool
  hasOneBlock t = hasOneBlock (unwrap t)

class Packed t => Holds e t where
  unfolded :: (s -> Maybe (e, s)) -> s -> t
  default unfolded :: (Wraps t i, Holds e i) => (s -> Maybe (e, s)) -> s -> t
  unfolded step seed = wrap (unfolded step seed)

  alone :: e -> t
  default alone :: (Wraps t i, Holds e i) => e -> t
  alone x = wrap (alone x)

  viewFirst :: t -> Maybe (e, t)
  default viewFirst :: (Wraps t i, Holds e i) => t -> Maybe (e, t)
  viewFirst t = viewFirst (unwrap t) >>= \(x, rest) -> wrapping rest (\u -> Just (x, u))

  viewLast :: t -> Maybe (t, e)
  default viewLast :: (Wraps t i, Holds e i) => t -> Maybe (t, e)
  viewLast t = viewLast (unwrap t) >>= \(rest, x) -> wrapping rest (\u -> Just (u, x))

  foldRight :: (e -> r -> r) -> r -> t -> r
  default foldRight :: (Wraps t i, Holds e i) => (e -> r -> r) -> r -> t -> r
  foldRight f z t = foldRight f z (unwrap t)

  foldLeft :: (r -> e -> r) -> r -> t -> r
  default foldLeft :: (Wraps t i, Holds e i) => (r -> e -> r) -> r -> t -> r
  foldLeft f z t = foldLeft f z (unwrap t)

  spanFirst :: (e -> Bool) -> t -> (t, t)
  default spanFirst :: (Wraps t i, Holds e i) => (e -> Bool) -> t -> (t, t)
  spanFirst p t = wrapBoth (spanFirst p (unwrap t))

  spanLast :: (e -> Bool) -> t -> (t, t)
  default spanLast :: (Wraps t i, Holds e i) => (e -> Bool) -> t -> (t, t)
  spanLast p t = wrapBoth (spanLast p (unwrap t))

  dropFirstWhile :: (e -> Bool) -> t -> t
  default dropFirstWhile :: (Wraps t i, Holds e i) => (e -> Bool) -> t -> t
  dropFirstWhile p t = wrap (dropFirstWhile p (unwrap t))

  mapped :: (e -> e) -> t -> t
  default mapped :: (Wraps t i, Holds e i) => (e -> e) -> t -> t
  mapped f t = wrap (mapped f (unwrap t))

  filtered :: (e -> Bool) -> t -> t
  default filtered :: (Wraps t i, Holds e i) => (e -> Bool) -> t -> t
  filtered p t = wrap (filtered p (unwrap t))

packed :: Holds e t => [e] -> t
packed xs = unfolded nextCell xs

nextCell :: [e] -> Maybe (e, [e])
nextCell [] = Nothing
nextCell (x:xs) = Just (x, xs)

unpacked :: Holds e t => t -> [e]
unpacked t = foldRight (:) [] t

recoded :: Block j -> Block k
recoded (Slice store offset n) = Slice store offset n

-- | The same bytes, under another type.
converted :: (Packed s, Packed t) => s -> t
converted s = fromBlocks (blocks s)

holdsText :: Packed t => t -> Bool
holdsText t = case origin t of
  StrictText -> True
  LazyText -> True
  _ -> False

emptyError :: Packed t => t -> String -> a
emptyError t name = error $ case origin t of
  StrictBytes -> "Data.ByteString." ++ name ++ ": empty ByteString"
  LazyBytes -> "Data.ByteString.Lazy." ++ name ++ ": empty ByteString"
  StrictText -> "Data.Text." ++ name ++ ": empty input"
  LazyText -> "Data.Text.Lazy." ++ name ++ ": empty input"
