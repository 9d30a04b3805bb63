-- | Parsers that know the precedence around them.
module Text.ParserCombinators.ReadPrec
  ( ReadPrec, Prec, minPrec, lift, prec, step, reset, get, look, (+++), (<++), pfail, choice
  , readPrec_to_P, readP_to_Prec, readPrec_to_S, readS_to_Prec
  ) where

import Needful.Base
import Text.ParserCombinators.ReadP (ReadP, readP_to_S, readS_to_P)

infixr 5 +++, <++

type Prec = Int

minPrec :: Prec
minPrec = 0

readPrec_to_S :: ReadPrec a -> Int -> ReadS a
readPrec_to_S (ReadPrec parse) = parse

readS_to_Prec :: (Int -> ReadS a) -> ReadPrec a
readS_to_Prec parse = ReadPrec parse

readPrec_to_P :: ReadPrec a -> Int -> ReadP a
readPrec_to_P m p = readS_to_P (readPrec_to_S m p)

readP_to_Prec :: (Int -> ReadP a) -> ReadPrec a
readP_to_Prec parser = ReadPrec (readP_to_S . parser)

lift :: ReadP a -> ReadPrec a
lift parser = readP_to_Prec (const parser)

prec :: Prec -> ReadPrec a -> ReadPrec a
prec own m = ReadPrec (\p text -> if p <= own then readPrec_to_S m own text else [])

step, reset :: ReadPrec a -> ReadPrec a
step m = ReadPrec (\p -> readPrec_to_S m (p + 1))
reset m = ReadPrec (\_ -> readPrec_to_S m minPrec)

get :: ReadPrec Char
get = ReadPrec (\_ text -> [(c, rest) | c : rest <- [text]])

look :: ReadPrec String
look = ReadPrec (\_ text -> [(text, text)])

pfail :: ReadPrec a
pfail = ReadPrec (\_ _ -> [])

(+++), (<++) :: ReadPrec a -> ReadPrec a -> ReadPrec a
m +++ n = ReadPrec (\p text -> readPrec_to_S m p text ++ readPrec_to_S n p text)
m <++ n = ReadPrec $ \p text -> case readPrec_to_S m p text of
  [] -> readPrec_to_S n p text
  found -> found

choice :: [ReadPrec a] -> ReadPrec a
choice ms = foldr (+++) pfail ms

instance Functor ReadPrec where
  fmap f m = liftM f m

instance Applicative ReadPrec where
  pure x = ReadPrec (\_ text -> [(x, text)])
  m <*> n = ap m n

instance Monad ReadPrec where
  m >>= f = ReadPrec (\p text -> [found | (x, rest) <- readPrec_to_S m p text, found <- readPrec_to_S (f x) p rest])

instance MonadFail ReadPrec where
  fail _ = pfail

instance Alternative ReadPrec where
  empty = pfail
  m <|> n = m +++ n

instance MonadPlus ReadPrec
