-- | Eq, Ord, Read and Show for type constructors, given the same for their arguments.
module Data.Functor.Classes
  ( Eq1 (..), eq1, Ord1 (..), compare1, Show1 (..), showsPrec1
  , Read1 (..), readsPrec1, readPrec1, liftReadListDefault, liftReadListPrecDefault
  , Eq2 (..), eq2, Ord2 (..), compare2, Show2 (..), showsPrec2
  , Read2 (..), readsPrec2, readPrec2, liftReadList2Default, liftReadListPrec2Default
  , readsData, readData, readsUnaryWith, readUnaryWith, readsBinaryWith, readBinaryWith, showsUnaryWith, showsBinaryWith
  , readsUnary, readsUnary1, readsBinary1, showsUnary, showsUnary1, showsBinary1
  ) where

import Data.Functor.Compose
import Data.Functor.Const
import Data.Functor.Identity
import Data.Ord (Down (..))
import Data.Proxy
import Needful.Base (NonEmpty (..), Read (readListPrec, readPrec), ReadPrec (..), showsTuple)
import Text.Read (parens, prec)
import Text.Show (showListWith)

type ShowsPrec a = Int -> a -> ShowS

class Eq1 f where
  liftEq :: (a -> b -> Bool) -> f a -> f b -> Bool

class Eq1 f => Ord1 f where
  liftCompare :: (a -> b -> Ordering) -> f a -> f b -> Ordering

class Show1 f where
  liftShowsPrec :: (Int -> a -> ShowS) -> ([a] -> ShowS) -> Int -> f a -> ShowS

  liftShowList :: (Int -> a -> ShowS) -> ([a] -> ShowS) -> [f a] -> ShowS
  liftShowList one many = showListWith (liftShowsPrec one many 0)

class Read1 f where
  liftReadsPrec :: (Int -> ReadS a) -> ReadS [a] -> Int -> ReadS (f a)
  liftReadsPrec one many = at (liftReadPrec (ReadPrec one) (ReadPrec (const many)))

  liftReadList :: (Int -> ReadS a) -> ReadS [a] -> ReadS [f a]
  liftReadList one many = readsListWith (liftReadsPrec one many 0)

  liftReadPrec :: ReadPrec a -> ReadPrec [a] -> ReadPrec (f a)
  liftReadPrec one many = ReadPrec (liftReadsPrec (at one) (at many 0))

  liftReadListPrec :: ReadPrec a -> ReadPrec [a] -> ReadPrec [f a]
  liftReadListPrec one many = ReadPrec (const (liftReadList (at one) (at many 0)))

class Eq2 f where
  liftEq2 :: (a -> b -> Bool) -> (c -> d -> Bool) -> f a c -> f b d -> Bool

class Eq2 f => Ord2 f where
  liftCompare2 :: (a -> b -> Ordering) -> (c -> d -> Ordering) -> f a c -> f b d -> Ordering

class Show2 f where
  liftShowsPrec2 :: ShowsPrec a -> ([a] -> ShowS) -> ShowsPrec b -> ([b] -> ShowS) -> Int -> f a b -> ShowS

  liftShowList2 :: ShowsPrec a -> ([a] -> ShowS) -> ShowsPrec b -> ([b] -> ShowS) -> [f a b] -> ShowS
  liftShowList2 a as b bs = showListWith (liftShowsPrec2 a as b bs 0)

class Read2 f where
  liftReadsPrec2 :: (Int -> ReadS a) -> ReadS [a] -> (Int -> ReadS b) -> ReadS [b] -> Int -> ReadS (f a b)
  liftReadsPrec2 a as b bs = at (liftReadPrec2 (ReadPrec a) (ReadPrec (const as)) (ReadPrec b) (ReadPrec (const bs)))

  liftReadList2 :: (Int -> ReadS a) -> ReadS [a] -> (Int -> ReadS b) -> ReadS [b] -> ReadS [f a b]
  liftReadList2 a as b bs = readsListWith (liftReadsPrec2 a as b bs 0)

  liftReadPrec2 :: ReadPrec a -> ReadPrec [a] -> ReadPrec b -> ReadPrec [b] -> ReadPrec (f a b)
  liftReadPrec2 a as b bs = ReadPrec (liftReadsPrec2 (at a) (at as 0) (at b) (at bs 0))

  liftReadListPrec2 :: ReadPrec a -> ReadPrec [a] -> ReadPrec b -> ReadPrec [b] -> ReadPrec [f a b]
  liftReadListPrec2 a as b bs = ReadPrec (const (liftReadList2 (at a) (at as 0) (at b) (at bs 0)))

eq1 :: (Eq1 f, Eq a) => f a -> f a -> Bool
eq1 = liftEq (==)

compare1 :: (Ord1 f, Ord a) => f a -> f a -> Ordering
compare1 = liftCompare compare

showsPrec1 :: (Show1 f, Show a) => Int -> f a -> ShowS
showsPrec1 = liftShowsPrec showsPrec showList

readsPrec1 :: (Read1 f, Read a) => Int -> ReadS (f a)
readsPrec1 = liftReadsPrec readsPrec readList

readPrec1 :: (Read1 f, Read a) => ReadPrec (f a)
readPrec1 = liftReadPrec readPrec readListPrec

liftReadListDefault :: Read1 f => (Int -> ReadS a) -> ReadS [a] -> ReadS [f a]
liftReadListDefault one many = at (liftReadListPrec (ReadPrec one) (ReadPrec (const many))) 0

liftReadListPrecDefault :: Read1 f => ReadPrec a -> ReadPrec [a] -> ReadPrec [f a]
liftReadListPrecDefault one many = ReadPrec (const (readsListWith (at (liftReadPrec one many) 0)))

eq2 :: (Eq2 f, Eq a, Eq b) => f a b -> f a b -> Bool
eq2 = liftEq2 (==) (==)

compare2 :: (Ord2 f, Ord a, Ord b) => f a b -> f a b -> Ordering
compare2 = liftCompare2 compare compare

showsPrec2 :: (Show2 f, Show a, Show b) => Int -> f a b -> ShowS
showsPrec2 = liftShowsPrec2 showsPrec showList showsPrec showList

readsPrec2 :: (Read2 f, Read a, Read b) => Int -> ReadS (f a b)
readsPrec2 = liftReadsPrec2 readsPrec readList readsPrec readList

readPrec2 :: (Read2 f, Read a, Read b) => ReadPrec (f a b)
readPrec2 = liftReadPrec2 readPrec readListPrec readPrec readListPrec

liftReadList2Default :: Read2 f => (Int -> ReadS a) -> ReadS [a] -> (Int -> ReadS b) -> ReadS [b] -> ReadS [f a b]
liftReadList2Default a as b bs =
  at (liftReadListPrec2 (ReadPrec a) (ReadPrec (const as)) (ReadPrec b) (ReadPrec (const bs))) 0

liftReadListPrec2Default :: Read2 f => ReadPrec a -> ReadPrec [a] -> ReadPrec b -> ReadPrec [b] -> ReadPrec [f a b]
liftReadListPrec2Default a as b bs = ReadPrec (const (readsListWith (at (liftReadPrec2 a as b bs) 0)))

at :: ReadPrec a -> Int -> ReadS a
at (ReadPrec parse) = parse

-- | What follows a token.
after :: String -> String -> [String]
after token text = [rest | (found, rest) <- lex text, found == token]

readsListWith :: forall a. ReadS a -> ReadS [a]
readsListWith item = readParen False (\text -> after "[" text >>= \inside -> end inside ++ items inside)
  where
    items, end :: ReadS [a]
    items text = [(x : xs, rest) | (x, next) <- item text, (xs, rest) <- end next ++ (after "," next >>= items)]
    end text = [([], rest) | rest <- after "]" text]

readsData :: (String -> ReadS a) -> Int -> ReadS a
readsData constructor p = readParen (p > 10) (\text -> lex text >>= uncurry constructor)

readData :: ReadPrec a -> ReadPrec a
readData parser = parens (prec 10 parser)

readsUnaryWith :: (Int -> ReadS a) -> String -> (a -> t) -> String -> ReadS t
readsUnaryWith field name make found text = [(make x, rest) | found == name, (x, rest) <- field 11 text]

readsBinaryWith :: (Int -> ReadS a) -> (Int -> ReadS b) -> String -> (a -> b -> t) -> String -> ReadS t
readsBinaryWith first second name make found text =
  [(f y, rest) | (f, next) <- readsUnaryWith first name make found text, (y, rest) <- second 11 next]

readUnaryWith :: ReadPrec a -> String -> (a -> t) -> ReadPrec t
readUnaryWith field name make = ReadPrec (\_ text -> lex text >>= uncurry (readsUnaryWith (at field) name make))

readBinaryWith :: ReadPrec a -> ReadPrec b -> String -> (a -> b -> t) -> ReadPrec t
readBinaryWith a b name make = ReadPrec (\_ text -> lex text >>= uncurry (readsBinaryWith (at a) (at b) name make))

showsUnaryWith :: (Int -> a -> ShowS) -> String -> Int -> a -> ShowS
showsUnaryWith field name p x = showParen (p > 10) (showString name . showChar ' ' . field 11 x)

showsBinaryWith :: (Int -> a -> ShowS) -> (Int -> b -> ShowS) -> String -> Int -> a -> b -> ShowS
showsBinaryWith first second name p x y = showsUnaryWith (\q z -> first q z . showChar ' ' . second q y) name p x

readsUnary :: Read a => String -> (a -> t) -> String -> ReadS t
readsUnary = readsUnaryWith readsPrec

readsUnary1 :: (Read1 f, Read a) => String -> (f a -> t) -> String -> ReadS t
readsUnary1 = readsUnaryWith readsPrec1

readsBinary1 :: (Read1 f, Read1 g, Read a) => String -> (f a -> g a -> t) -> String -> ReadS t
readsBinary1 = readsBinaryWith readsPrec1 readsPrec1

showsUnary :: Show a => String -> Int -> a -> ShowS
showsUnary = showsUnaryWith showsPrec

showsUnary1 :: (Show1 f, Show a) => String -> Int -> f a -> ShowS
showsUnary1 = showsUnaryWith showsPrec1

showsBinary1 :: (Show1 f, Show1 g, Show a) => String -> Int -> f a -> g a -> ShowS
showsBinary1 = showsBinaryWith showsPrec1 showsPrec1

instance Eq1 [] where
  liftEq eq (x : xs) (y : ys) = eq x y && liftEq eq xs ys
  liftEq _ xs ys = null xs && null ys

instance Ord1 [] where
  liftCompare cmp (x : xs) (y : ys) = cmp x y <> liftCompare cmp xs ys
  liftCompare _ xs ys = compare (null ys) (null xs)

instance Show1 [] where liftShowsPrec _ many _ = many
instance Read1 [] where liftReadsPrec _ many _ = many

instance Eq1 Maybe where liftEq eq m n = liftEq eq (foldr (:) [] m) (foldr (:) [] n)
instance Ord1 Maybe where liftCompare cmp m n = liftCompare cmp (foldr (:) [] m) (foldr (:) [] n)
instance Show1 Maybe where liftShowsPrec one _ p = maybe (showString "Nothing") (showsUnaryWith one "Just" p)

instance Read1 Maybe where
  liftReadsPrec one _ p =
    readParen False (map (Nothing,) . after "Nothing") <> readsData (readsUnaryWith one "Just" Just) p

instance Eq1 NonEmpty where liftEq eq (x :| xs) (y :| ys) = liftEq eq (x : xs) (y : ys)
instance Ord1 NonEmpty where liftCompare cmp (x :| xs) (y :| ys) = liftCompare cmp (x : xs) (y : ys)
instance Show1 NonEmpty where
  liftShowsPrec one many p (x :| xs) = showParen (p > 5) (one 6 x . showString " :| " . many xs)

instance Read1 NonEmpty where
  liftReadsPrec one many p = readParen (p > 5) $ \text ->
    [(x :| xs, rest) | (x, next) <- one 6 text, (xs, rest) <- after ":|" next >>= many]

instance Eq1 Identity where liftEq eq (Identity x) (Identity y) = eq x y
instance Ord1 Identity where liftCompare cmp (Identity x) (Identity y) = cmp x y
instance Show1 Identity where liftShowsPrec one _ p (Identity x) = showsUnaryWith one "Identity" p x
instance Read1 Identity where liftReadsPrec one _ = readsData (readsUnaryWith one "Identity" Identity)

instance Eq1 Down where liftEq eq (Down x) (Down y) = eq x y
instance Ord1 Down where liftCompare cmp (Down x) (Down y) = compare EQ (cmp x y)
instance Show1 Down where liftShowsPrec one _ p (Down x) = showsUnaryWith one "Down" p x
instance Read1 Down where liftReadsPrec one _ = readsData (readsUnaryWith one "Down" Down)

instance Eq1 Proxy where liftEq _ _ _ = True
instance Ord1 Proxy where liftCompare _ _ _ = EQ
instance Show1 Proxy where liftShowsPrec _ _ _ _ = showString "Proxy"
instance Read1 Proxy where liftReadsPrec _ _ = readsPrec

instance Eq2 (,) where liftEq2 f g (a, b) (c, d) = f a c && g b d
instance Ord2 (,) where liftCompare2 f g (a, b) (c, d) = f a c <> g b d
instance Show2 (,) where liftShowsPrec2 f _ g _ _ (a, b) = showsTuple [f 0 a, g 0 b]

instance Read2 (,) where
  liftReadsPrec2 f _ g _ _ = readParen True $ \text ->
    [((a, b), rest) | (a, next) <- f 0 text, (b, rest) <- after "," next >>= g 0]

instance Eq2 Either where liftEq2 f g = either (\a -> either (f a) (const False)) (either (const False) . g)
instance Ord2 Either where liftCompare2 f g = either (\a -> either (f a) (const LT)) (either (const GT) . g)
instance Show2 Either where liftShowsPrec2 f _ g _ p = either (showsUnaryWith f "Left" p) (showsUnaryWith g "Right" p)
instance Read2 Either where
  liftReadsPrec2 f _ g _ = readsData (readsUnaryWith f "Left" Left <> readsUnaryWith g "Right" Right)

instance Eq2 Const where liftEq2 f _ (Const a) (Const b) = f a b
instance Ord2 Const where liftCompare2 f _ (Const a) (Const b) = f a b
instance Show2 Const where liftShowsPrec2 f _ _ _ p (Const a) = showsUnaryWith f "Const" p a
instance Read2 Const where liftReadsPrec2 f _ _ _ = readsData (readsUnaryWith f "Const" Const)

instance Eq a => Eq1 ((,) a) where liftEq = liftEq2 (==)
instance Ord a => Ord1 ((,) a) where liftCompare = liftCompare2 compare
instance Show a => Show1 ((,) a) where liftShowsPrec = liftShowsPrec2 showsPrec showList
instance Read a => Read1 ((,) a) where liftReadsPrec = liftReadsPrec2 readsPrec readList

instance Eq a => Eq1 (Either a) where liftEq = liftEq2 (==)
instance Ord a => Ord1 (Either a) where liftCompare = liftCompare2 compare
instance Show a => Show1 (Either a) where liftShowsPrec = liftShowsPrec2 showsPrec showList
instance Read a => Read1 (Either a) where liftReadsPrec = liftReadsPrec2 readsPrec readList

instance Eq a => Eq1 (Const a) where liftEq = liftEq2 (==)
instance Ord a => Ord1 (Const a) where liftCompare = liftCompare2 compare
instance Show a => Show1 (Const a) where liftShowsPrec = liftShowsPrec2 showsPrec showList
instance Read a => Read1 (Const a) where liftReadsPrec = liftReadsPrec2 readsPrec readList

instance (Eq1 f, Eq1 g) => Eq1 (Compose f g) where
  liftEq eq (Compose m) (Compose n) = liftEq (liftEq eq) m n

instance (Ord1 f, Ord1 g) => Ord1 (Compose f g) where
  liftCompare cmp (Compose m) (Compose n) = liftCompare (liftCompare cmp) m n

instance (Show1 f, Show1 g) => Show1 (Compose f g) where
  liftShowsPrec one many p (Compose m) =
    showsUnaryWith (liftShowsPrec (liftShowsPrec one many) (liftShowList one many)) "Compose" p m

instance (Read1 f, Read1 g) => Read1 (Compose f g) where
  liftReadsPrec one many =
    readsData (readsUnaryWith (liftReadsPrec (liftReadsPrec one many) (liftReadList one many)) "Compose" Compose)
