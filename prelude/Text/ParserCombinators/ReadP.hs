-- | Parsers that try all their alternatives side by side, so that shorter parses come first.
module Text.ParserCombinators.ReadP
  ( ReadP, ReadS, readP_to_S, readS_to_P, get, look, (+++), (<++), gather, pfail, eof
  , satisfy, char, string, munch, munch1, skipSpaces, choice, count, between, option, optional, many, many1, skipMany
  , skipMany1, sepBy, sepBy1, endBy, endBy1, chainr, chainl, chainl1, chainr1, manyTill
  ) where

import Needful.Base (Alternative (empty, (<|>)), MonadPlus, ap, isSpace, liftA2, liftM, spanStrictly, void)

infixr 5 +++, <++

-- | What a parser does next, at one place in the input.
data Progress r
  = Stuck
  | Found r (Progress r)
  | Peek (String -> Progress r)
  | Advance (Char -> Progress r)

-- | A parser is given what to do with its result.
newtype ReadP a = ReadP (forall r. (a -> Progress r) -> Progress r)

andThen :: ReadP a -> (a -> Progress r) -> Progress r
andThen (ReadP parse) next = parse next

-- | Runs two in step: neither advances until both are ready to.
alongside :: Progress r -> Progress r -> Progress r
alongside (Advance f) (Advance g) = Advance (\c -> alongside (f c) (g c))
alongside (Found x p) q = Found x (alongside p q)
alongside p (Found x q) = Found x (alongside p q)
alongside Stuck q = q
alongside p Stuck = p
alongside p q = Peek (\text -> alongside (shown text p) (shown text q))
  where
    shown :: String -> Progress a -> Progress a
    shown text (Peek f) = f text
    shown _ other = other

-- | Each result, with how many characters it took and what it left.
results :: Progress r -> Int -> String -> [(r, Int, String)]
results (Found x p) !taken text = (x, taken, text) : results p taken text
results (Peek f) taken text = results (f text) taken text
results (Advance f) taken (c : rest) = results (f c) (taken + 1) rest
results _ _ _ = []

parses :: ReadP a -> String -> [(a, Int, String)]
parses p text = results (p `andThen` (`Found` Stuck)) 0 text

-- | Succeeds with a result after the given number of characters.
after :: Int -> a -> ReadP a
after !n x = if n <= 0 then return x else get >> after (n - 1) x

readP_to_S :: ReadP a -> ReadS a
readP_to_S p text = [(x, rest) | (x, _, rest) <- parses p text]

readS_to_P :: ReadS a -> ReadP a
readS_to_P parse = look >>= \text -> choice [after (length text - length rest) x | (x, rest) <- parse text]

instance Functor ReadP where
  fmap f p = liftM f p

instance Applicative ReadP where
  pure x = ReadP (\next -> next x)
  p <*> q = ap p q

instance Monad ReadP where
  p >>= f = ReadP (\next -> p `andThen` \x -> f x `andThen` next)

instance MonadFail ReadP where
  fail _ = pfail

instance Alternative ReadP where
  empty = pfail
  p <|> q = p +++ q

instance MonadPlus ReadP

get :: ReadP Char
get = ReadP Advance

look :: ReadP String
look = ReadP Peek

pfail :: ReadP a
pfail = ReadP (\_ -> Stuck)

(+++), (<++) :: ReadP a -> ReadP a -> ReadP a
p +++ q = ReadP (\next -> alongside (p `andThen` next) (q `andThen` next))
p <++ q = look >>= \text -> case parses p text of
  [] -> q
  found -> choice [after taken x | (x, taken, _) <- found]

gather :: ReadP a -> ReadP (String, a)
gather p = look >>= \text -> choice [after taken (take taken text, x) | (x, taken, _) <- parses p text]

eof :: ReadP ()
eof = look >>= \text -> if null text then return () else pfail

satisfy :: (Char -> Bool) -> ReadP Char
satisfy wanted = get >>= \c -> if wanted c then return c else pfail

char :: Char -> ReadP Char
char c = satisfy (== c)

string :: String -> ReadP String
string text = text <$ mapM_ char text

munch, munch1 :: (Char -> Bool) -> ReadP String
munch wanted = look >>= \text -> case spanStrictly wanted text of (token, _) -> after (length token) token
munch1 wanted = liftA2 (:) (satisfy wanted) (munch wanted)

skipSpaces :: ReadP ()
skipSpaces = void (munch isSpace)

choice :: [ReadP a] -> ReadP a
choice ps = foldr (+++) pfail ps

count :: Int -> ReadP a -> ReadP [a]
count n p = sequence (replicate n p)

between :: ReadP open -> ReadP close -> ReadP a -> ReadP a
between open close p = open *> p <* close

option :: a -> ReadP a -> ReadP a
option x p = p +++ return x

optional, skipMany, skipMany1 :: ReadP a -> ReadP ()
optional p = option () (void p)
skipMany p = void (many p)
skipMany1 p = p >> skipMany p

many, many1 :: ReadP a -> ReadP [a]
many p = more []
  where
    more found = return (reverse found) +++ (p >>= \x -> more (x : found))
many1 p = liftA2 (:) p (many p)

sepBy, sepBy1, endBy, endBy1, manyTill :: ReadP a -> ReadP b -> ReadP [a]
sepBy p separator = option [] (sepBy1 p separator)
sepBy1 p separator = liftA2 (:) p (many (separator >> p))
endBy p terminator = many (p <* terminator)
endBy1 p terminator = many1 (p <* terminator)
manyTill p end = ([] <$ end) <++ (p >>= \x -> fmap (x :) (manyTill p end))

chainl, chainr :: ReadP a -> ReadP (a -> a -> a) -> a -> ReadP a
chainl p operator x = option x (chainl1 p operator)
chainr p operator x = option x (chainr1 p operator)

chainl1, chainr1 :: ReadP a -> ReadP (a -> a -> a) -> ReadP a
chainl1 p operator = p >>= extend
  where
    extend x = option x (operator >>= \f -> p >>= \y -> extend (f x y))
chainr1 p operator = p >>= \x -> option x (operator >>= \f -> fmap (f x) (chainr1 p operator))
