-- trace: parse (item `andThen` \c -> result [c]) "ab"
-- trace: parse digit "1"
import Data.Char (isDigit)

newtype Parser a = P (String -> [(a, String)])

parse (P p) input = p input

item = P (\input -> case input of [] -> []; (c:cs) -> [(c, cs)])

result x = P (\input -> [(x, input)])

p `andThen` f = P (\input -> case parse p input of [] -> []; [(x, rest)] -> parse (f x) rest)

digit = item `andThen` \c -> if isDigit c then result c else P (const [])
