-- | Parsers of elements that may come in any order.
module Text.Parsec.Perm (PermParser, StreamPermParser, permute, (<$$>), (<$?>), (<||>), (<|?>)) where

import Data.Functor.Identity (Identity)
import Text.Parsec

infixl 1 <||>, <|?>
infixl 2 <$$>, <$?>

type PermParser t u a = StreamPermParser String u a

-- | The result if nothing more comes, and each element that may come next.
data StreamPermParser s u a = Permutation (Maybe a) [Branch s u a]

data Branch s u a = forall b. Branch (StreamPermParser s u (b -> a)) (Parsec s u b)

permute :: Stream s Identity t => StreamPermParser s u a -> Parsec s u a
permute (Permutation done branches) =
  choice ([p >>= \x -> fmap ($ x) (permute rest) | Branch rest p <- branches] ++ [return x | Just x <- [done]])

(<$$>) :: Stream s Identity t => (a -> b) -> Parsec s u a -> StreamPermParser s u b
f <$$> p = Permutation (Just f) [] <||> p

(<$?>) :: Stream s Identity t => (a -> b) -> (a, Parsec s u a) -> StreamPermParser s u b
f <$?> element = Permutation (Just f) [] <|?> element

(<||>) :: Stream s Identity t => StreamPermParser s u (a -> b) -> Parsec s u a -> StreamPermParser s u b
others <||> p = add others Nothing p

(<|?>) :: Stream s Identity t => StreamPermParser s u (a -> b) -> (a, Parsec s u a) -> StreamPermParser s u b
others <|?> (x, p) = add others (Just x) p

add :: StreamPermParser s u (a -> b) -> Maybe a -> Parsec s u a -> StreamPermParser s u b
add others@(Permutation done branches) absent p =
  Permutation (done <*> absent)
    (Branch others p : [Branch (add (mapResult flip rest) absent p) q | Branch rest q <- branches])

mapResult :: (a -> b) -> StreamPermParser s u a -> StreamPermParser s u b
mapResult f (Permutation done branches) =
  Permutation (fmap f done) [Branch (mapResult (f .) rest) p | Branch rest p <- branches]
