-- Loops, folds and self-referring actions in IO, Maybe, lists and a parser of the program's own.
import Control.Applicative
import Control.Monad
import Data.Char (isDigit)
import Data.Foldable
import Data.Function (fix)
import Data.IORef
import Data.Monoid
import Data.Semigroup (stimes)
import Data.Traversable

newtype Parser a = Parser {parse :: String -> Maybe (a, String)}

instance Functor Parser where fmap = liftM
instance Applicative Parser where
  pure x = Parser (\s -> Just (x, s))
  (<*>) = ap
instance Monad Parser where
  Parser p >>= f = Parser (p >=> \(x, rest) -> parse (f x) rest)
instance Alternative Parser where
  empty = Parser (const Nothing)
  Parser p <|> Parser q = Parser (\s -> p s <|> q s)

digit :: Parser Char
digit = Parser (\s -> case s of { c:cs | isDigit c -> Just (c, cs); _ -> Nothing })

data Tree a = Leaf | Node (Tree a) a (Tree a)

instance Foldable Tree where
  foldMap _ Leaf = mempty
  foldMap f (Node l x r) = foldMap f l <> f x <> foldMap f r

tree :: Int -> Tree Int
tree 0 = Leaf
tree n = Node (tree (n - 1)) n (tree (n - 1))

main :: IO ()
main = do
  total <- newIORef (0 :: Int)
  let add n = modifyIORef' total (+ n)
  replicateM_ 5000 (add 1)
  forM_ [1 .. 5000] (\n -> when (even n) (add n))
  for_ [1 .. 5000] (\n -> unless (even n) (add 1))
  zipWithM_ (\a b -> add (a * b)) [1 .. 50] [2 .. 99]
  sequence_ (map add [1 .. 50])
  mapM_ add (tree 5)
  readIORef total >>= print
  fix (\again n -> when (n > 0) (print n >> again (n - 1))) 2
  foldM (\s x -> return $! s + x) 0 [1 .. 5000] >>= print
  forM [1 .. 3] (\n -> add n >> readIORef total) >>= print
  print (parse (many digit) "12a", parse (some digit) "a", parse (optional digit) "1", parse (forever digit) "123" :: Maybe ((), String))
  print (forever Nothing :: Maybe (), replicateM 2 "ab", filterM (const [True, False]) "abc", mapM (\x -> [x, -x]) [1, 2])
  print [(a, b) | a <- [0 .. 3], b <- guard (a /= 0) >> return (6 `div` a)]
  print (msum [Nothing, Just 1], asum ["a", "b"], foldrM (\x s -> Just (x - s)) 0 [1 .. 9], for [1, 2] Just, join [[1], [2]])
  print (getZipList (traverse ZipList [[1, 2], [3, 4]]), stimes 5 "ab", stimes 1000 (Sum 2), foldMap (First . Just) [1 .. 9])
  let t = tree 5
  print (sum t, length t, maximum t, minimum t, foldr1 (-) t, foldl1 (-) t, foldl (-) 0 t, foldr' (-) 0 t, elem 5 t, null t)
