-- Every list function, on every short list with undefined elements and ends, and on long and infinite lists.
-- Each line is a function and a digest of what can be seen of its results. To find a difference from GHC, give the
-- function's name as an argument, which prints each result.
import Control.Applicative
import Control.Exception
import Control.Monad
import Data.Either
import Data.Foldable
import Data.Functor.Identity
import Data.List
import Data.List.NonEmpty (NonEmpty (..))
import qualified Data.List.NonEmpty as N
import Data.Maybe
import Data.Monoid
import Data.Semigroup (sconcat, stimes)
import System.Environment

-- Shows as much of a value as is defined, with `_` for each hole and the message of any other error.
class Seen a where
  parts :: a -> IO String

see :: Seen a => a -> IO String
see x = attempt x parts

attempt :: a -> (a -> IO String) -> IO String
attempt x k = try (evaluate x) >>= either (\(ErrorCall message) -> return message) k

row :: String -> [IO String] -> IO String
row name fields = fmap (\texts -> "(" ++ unwords (name : texts) ++ ")") (sequence fields)

instance Seen Int where parts = return . show
instance Seen Bool where parts = return . show
instance Seen Char where parts = return . show
instance Seen () where parts = return . show
instance Seen a => Seen (Maybe a) where parts = maybe (return "Nothing") (\x -> row "Just" [see x])
instance Seen a => Seen (NonEmpty a) where parts (x :| xs) = row ":|" [see x, see xs]
instance (Seen a, Seen b) => Seen (a, b) where parts (a, b) = row "," [see a, see b]
instance (Seen a, Seen b, Seen c) => Seen (a, b, c) where parts (a, b, c) = row "," [see a, see b, see c]
instance Seen a => Seen [a] where
  parts = cells (7 :: Int)
    where
      cells _ [] = return "[]"
      cells 0 _ = return "..."
      cells n (x:xs) = liftA2 (\a b -> '(' : a ++ "):" ++ b) (see x) (attempt xs (cells (n - 1)))

hole :: a
hole = errorWithoutStackTrace "_"

listsOver :: Int -> [a] -> [[a]]
listsOver 0 _ = [[], hole]
listsOver n items = [] : hole : [x : xs | x <- items, xs <- listsOver (n - 1) items]

-- A long list with an undefined end stands for an infinite one where a function may run to the end.
long :: [a] -> [a]
long items = take 40 (cycle items) ++ hole

lists, short, endless :: [[Int]]
lists = listsOver 3 [1, 2, hole] ++ [[3, 1, 2, 2, 5, 4, 1], [5, 4, 4, 3], long [1], long [2, 1, 3]]
short = listsOver 2 [1, 2, hole] ++ [[2, 1, 2], long [1, 2]]
endless = [[1 ..], cycle [1, 2, 2, 3], iterate (\n -> n * 2 `mod` 11) 2]

nested :: [[[Int]]]
nested = listsOver 2 [[], [1], [2, 3], 4 : hole, hole] ++ [[[1, 2, 3], [], [4], [5, 6]], long [[1], []]]

texts :: [String]
texts = listsOver 3 ['a', ' ', '\n', hole] ++ [long "ab \n"]

nonEmpties :: [NonEmpty Int]
nonEmpties = [x :| xs | x <- [1, 2, hole], xs <- short]

-- A container with foldMap alone, and one with foldr alone, to reach the defaults.
data Tree a = Empty | Tip a | Fork (Tree a) (Tree a)
newtype Chain a = Chain [a]

instance Foldable Tree where
  foldMap _ Empty = mempty
  foldMap f (Tip x) = f x
  foldMap f (Fork l r) = foldMap f l <> foldMap f r

instance Foldable Chain where
  foldr f z (Chain xs) = foldr f z xs

trees :: [Tree Int]
trees = leaves ++ [Fork l r | l <- leaves, r <- leaves ++ liftA2 Fork leaves leaves]
  where leaves = [Empty, Tip 1, Tip 2, Tip hole, hole]

-- Operators that need the left operand, the right, both and neither.
operators :: [Int -> Int -> Int]
operators = [const, const id, \a b -> 2 * a - b, \_ _ -> 0]

predicates :: [Int -> Bool]
predicates = [odd, const True, const False]

relations :: [Int -> Int -> Bool]
relations = [(<), \a _ -> odd a, \_ b -> odd b]

orders :: [Int -> Int -> Ordering]
orders = [flip compare, \_ _ -> EQ, \_ _ -> GT, \a _ -> compare a 1]

counts, items :: [Int]
counts = [-1, 0, 1, 2, 4]
items = [1, 2, hole]

type Check = (String, [IO String])

over :: Seen b => [a] -> String -> (a -> b) -> Check
over inputs name f = (name, map (see . f) inputs)

with :: Seen c => [a] -> [b] -> String -> (a -> b -> c) -> Check
with firsts seconds name f = (name, [see (f a b) | a <- firsts, b <- seconds])

folds :: Foldable t => String -> [t Int] -> [Check]
folds kind ts = map (\(name, results) -> (kind ++ "." ++ name, results))
  [ by operators "foldr" (`foldr` 5), by operators "foldl" (`foldl` 5), by operators "foldr1" foldr1
  , by operators "foldr'" (`foldr'` 5), by operators "foldl'" (`foldl'` 5), by operators "foldl1" foldl1
  , by operators "foldr-hole" (`foldr` hole), by operators "foldl'-hole" (`foldl'` hole)
  , by operators "foldr'-hole" (`foldr'` hole), by operators "foldl-hole" (`foldl` hole)
  , one "toList" toList, one "null" null, one "length" length, one "sum" sum, one "product" product
  , one "maximum" maximum, one "minimum" minimum, by orders "maximumBy" maximumBy, by orders "minimumBy" minimumBy
  , by items "elem" elem, by items "notElem" notElem, by predicates "find" find
  , by predicates "any" any, by predicates "all" all, one "concatMap" (concatMap (\x -> [x, 0]))
  , one "foldMap" (foldMap (: [])), one "foldMap'" (foldMap' (: [])), one "foldMap-Last" (getLast . foldMap (Last . Just))
  , one "mapM_" (mapM_ oddOnly), one "traverse_" (traverse_ oddOnly), one "for_" (`for_` \x -> ([x], x))
  , one "foldM" (foldM (\_ x -> oddOnly x) 0), one "foldrM" (foldrM (\x _ -> oddOnly x) 0)
  ]
  where
    one name = over ts name
    by arguments name = with arguments ts name

oddOnly :: Int -> Maybe Int
oddOnly x = if odd x then Just x else Nothing

plain :: [Check]
plain =
  [ one "head" head, one "last" last, one "tail" tail, one "init" init, one "uncons" uncons, one "reverse" reverse
  , one "map" (map succ), one "cycle" cycle, one "intersperse" (intersperse 0), one "subsequences" subsequences
  , one "permutations" permutations, one "group" group, one "inits" inits, one "tails" tails, one "nub" nub
  , one "sort" sort, one "sortOn" (sortOn negate), one "sortOn-const" (sortOn (const ())), by orders "sortBy" sortBy
  , one "listToMaybe" listToMaybe, one "mapMaybe" (mapMaybe oddOnly), one "catMaybes" (catMaybes . map oddOnly)
  , one "genericLength" (\xs -> genericLength xs :: Int), one "unfoldr" (unfoldr uncons)
  , one "lefts" (lefts . map side), one "rights" (rights . map side), one "partitionEithers" (partitionEithers . map side)
  , one "unzip" (unzip . map (\x -> x `seq` (x, hole :: Int))), one "unzip3" (unzip3 . map (\x -> x `seq` (x, x, x)))
  , one "and" (and . map odd), one "or" (or . map even), one "asum" (asum . map oddOnly), one "msum" (msum . map oddOnly)
  , one "traverse" (traverse oddOnly), one "traverse-Identity" (runIdentity . traverse Identity)
  , one "sequence" (sequence . map oddOnly), one "filterM" (filterM (\x -> [odd x, True]) . take 3)
  , by operators "scanl" (`scanl` 5), by operators "scanl'" (`scanl'` 5), by operators "scanl1" scanl1
  , by operators "scanl-hole" (`scanl` hole), by operators "scanl'-hole" (`scanl'` hole)
  , by operators "scanr" (`scanr` 5), by operators "scanr1" scanr1, by operators "foldl1'" foldl1'
  , by operators "mapAccumL" (\f -> mapAccumL (\s x -> (f s x, f x s)) 5)
  , by operators "mapAccumR" (\f -> mapAccumR (\s x -> (f s x, f x s)) 5)
  , with operators items "iterate" (\f -> iterate (f hole)), with operators items "iterate'" (\f -> iterate' (f hole))
  , with counts items "replicate" replicate, with counts items "genericReplicate" genericReplicate, over items "repeat" repeat
  , by counts "take" take, by counts "drop" drop, by counts "splitAt" splitAt, by counts "!!" (flip (!!))
  , by counts "genericTake" genericTake, by counts "genericDrop" genericDrop, by counts "genericSplitAt" genericSplitAt
  , by counts "genericIndex" (flip genericIndex), by counts "stimes" stimes, with counts short "replicateM" replicateM
  , by predicates "takeWhile" takeWhile, by predicates "dropWhile" dropWhile, by predicates "dropWhileEnd" dropWhileEnd
  , by predicates "span" span, by predicates "break" break, by predicates "filter" filter, by predicates "partition" partition
  , by predicates "findIndex" findIndex, by predicates "findIndices" findIndices, by predicates "mfilter" mfilter
  , by items "elemIndex" elemIndex, by items "elemIndices" elemIndices, by items "delete" delete, by items "insert" insert
  , by items "lookup" (\k -> lookup k . map (\x -> (x, x))), by orders "insertBy" (`insertBy` 2)
  , by relations "nubBy" nubBy, by relations "groupBy" groupBy, by relations "deleteBy" (`deleteBy` 1)
  , two "++" (++), two "zip" zip, two "zipWith" (zipWith const), two "zip3" (\xs ys -> zip3 xs ys xs)
  , two "zipWith3" (\xs ys -> zipWith3 (\a _ _ -> a) ys xs ys), two "zipWith4" (\xs ys -> zipWith4 (\a _ _ _ -> a) xs xs ys ys)
  , two "isPrefixOf" isPrefixOf, two "isSuffixOf" isSuffixOf, two "isInfixOf" isInfixOf, two "isSubsequenceOf" isSubsequenceOf
  , two "stripPrefix" stripPrefix, two "\\\\" (\\), two "union" union, two "intersect" intersect
  , two "unionBy" (unionBy (<)), two "intersectBy" (intersectBy (<)), two "deleteFirstsBy" (deleteFirstsBy (<))
  , two "liftA2" (liftA2 const), two "<*>" ((<*>) . map const), two "*>" (*>), two "<*" (<*), two ">>" (>>)
  , two "zipWithM" (zipWithM (const oddOnly)), two "zipWithM_" (zipWithM_ (const oddOnly))
  , two "ZipList.<|>" (\xs ys -> getZipList (ZipList xs <|> ZipList ys))
  , over nested "concat" concat, over nested "mconcat" mconcat, over nested "join" join, over nested "transpose" transpose
  , with [[], [0], hole] nested "intercalate" intercalate
  , over texts "lines" lines, over texts "words" words
  , over (listsOver 3 ["", "a", hole]) "unlines" unlines, over (listsOver 3 ["", "a", hole]) "unwords" unwords
  ]
  where
    one name = over lists name
    by arguments name = with arguments lists name
    two name = with short short name
    side x = if odd x then Left x else Right x

infinite :: [Check]
infinite = map (\(name, results) -> ("infinite." ++ name, results))
  [ one "init" init, one "inits" inits, one "tails" tails, one "group" group, one "nub" (take 3 . nub), one "cycle" cycle
  , one "subsequences" subsequences, one "permutations" permutations, one "transpose" (transpose . tails)
  , one "scanl1" (scanl1 (+)), one "scanr" (scanr const 0), one "scanr1" (scanr1 const), one "foldr1" (foldr1 const)
  , one "span" (fst . span (> 0)), one "splitAt" (splitAt 3), one "partition" (partition even), one "unzip" (unzip . zip [0 :: Int ..])
  , one "dropWhileEnd" (dropWhileEnd even), one "mapAccumL" (snd . mapAccumL (\s x -> (s + x, s)) 0)
  , one "findIndices" (findIndices odd), one "isInfixOf" (isInfixOf [2]), one "isSuffixOf" (`isSuffixOf` [1, 2])
  , one "union" (take 3 . union [9]), one "intersect" (take 2 . (`intersect` [1, 2])), one "\\\\" (\\ [2, 1])
  , one "lines" (lines . concatMap (\x -> show x ++ "\n")), one "words" (words . unwords . map show), one "insert" (insert 2)
  ]
  where
    one name = over endless name

nonEmptyOnes :: [Check]
nonEmptyOnes = map (\(name, results) -> ("N." ++ name, results))
  [ one "head" N.head, one "tail" N.tail, one "last" N.last, one "init" N.init, one "length" N.length, one "uncons" N.uncons
  , one "cons" (N.cons 0), one "map" (N.map succ), one "fmap" (fmap succ), one "reverse" N.reverse, one "sort" N.sort
  , one "intersperse" (N.intersperse 0), one "nub" N.nub, one "cycle" N.cycle, one "group1" N.group1
  , one "xor" (N.xor . fmap odd), one "traverse" (traverse oddOnly), one ">>=" (>>= \x -> x :| [0])
  , one "sconcat" (sconcat . fmap (: [])), one "transpose" (\xs -> N.transpose (xs :| [xs])), one "<$" (() <$)
  , by operators "scanl1" N.scanl1, by operators "scanr1" N.scanr1, by counts "take" N.take, by counts "drop" N.drop
  , by counts "splitAt" N.splitAt, by counts "!!" (flip (N.!!)), by predicates "span" N.span, by predicates "filter" N.filter
  , by relations "nubBy" N.nubBy, by relations "groupBy1" N.groupBy1, by (take 8 short) "isPrefixOf" N.isPrefixOf
  , by few "zip" N.zip, by few "<>" (<>), by few "liftA2" (liftA2 const)
  , over lists "group" N.group, over lists "inits" N.inits, over lists "tails" N.tails, over lists "insert" (N.insert 2)
  , over lists "groupAllWith" (N.groupAllWith odd), over lists "nonEmpty" N.nonEmpty, over lists "scanl" (N.scanl (+) 0)
  , over short "unfoldr" (N.unfoldr (\xs -> (head xs, fmap snd (uncons xs))))
  ]
  where
    one name = over nonEmpties name
    by arguments name = with arguments nonEmpties name
    few = [1 :| hole, 2 :| [1]]

checks :: [Check]
checks = concat
  [ plain, infinite, nonEmptyOnes, folds "list" lists, folds "tree" trees, folds "chain" (map Chain short)
  , folds "nonEmpty" nonEmpties, folds "maybe" [Nothing, Just 1, Just hole, hole]
  , folds "either" [Left (), Right 1, Right hole, hole], folds "pair" [((), 1), ((), hole), hole]
  ]

digest :: Int -> String -> Int
digest = foldl' (\h c -> (h * 131 + fromEnum c) `rem` 1000000007)

main :: IO ()
main = do
  wanted <- getArgs
  forM_ checks $ \(name, results) ->
    if null wanted
      then foldM (\h result -> digest h <$!> result) 0 results >>= \h -> putStrLn (name ++ " " ++ show h)
      else when (name `elem` wanted) (mapM_ (>>= putStrLn . ((name ++ " ") ++)) results)
