-- The list functions on finite lists, fed by other list functions so that evaluating again by name would multiply.
import Data.Char (isSpace)
import Data.Either
import Data.Foldable
import Data.List
import qualified Data.List.NonEmpty as N
import Data.Maybe
import Data.Ord

xs :: [Int]
xs = map (\n -> n * 37 `mod` 23) [1 .. 40]

text :: String
text = concat (replicate 30 "to be\n or  not\n")

main :: IO ()
main = do
  print (head xs, last xs, length (init xs), tail (take 3 xs), xs !! 30, uncons (drop 38 xs), null xs, reverse xs)
  print (foldr (-) 0 xs, foldl (-) 0 xs, foldl' (-) 0 xs, foldr' (-) 0 xs, foldr1 (-) xs, foldl1 (-) xs, foldl1' (-) xs)
  print (sum xs, product (take 5 xs), maximum xs, minimum xs, maximumBy (comparing (`mod` 5)) xs, minimumBy (comparing Down) xs)
  print (and (map even xs), or (map even xs), any (> 21) xs, all (< 23) xs, elem 5 xs, notElem 5 xs, find (> 20) xs)
  print (scanl (+) 0 xs, scanl' (+) 0 xs, scanl1 max xs, scanr (+) 0 xs, scanr1 max xs)
  print (mapAccumL (\s x -> (s + x, s)) 0 xs, mapAccumR (\s x -> (s + x, s)) 0 xs)
  print (splitAt 35 xs, span (> 0) xs, break (== 22) xs, takeWhile (> 0) xs, dropWhile (> 0) xs, dropWhileEnd (> 2) xs)
  print (partition even xs, filter odd xs, group (sort xs), groupBy (<) xs, nub xs, nubBy (\a b -> a + b == 23) xs)
  print (sort xs, sortOn negate xs, sortBy (comparing (`mod` 3)) xs, foldr insert [] xs, foldr (insertBy (flip compare)) [] xs)
  print (map sum (inits xs), map sum (tails xs), map length (subsequences (take 5 xs)), permutations (take 4 xs))
  print (take 3 xs `isPrefixOf` xs, drop 3 xs `isSuffixOf` xs, [0, 14] `isInfixOf` xs, [1, 2] `isSubsequenceOf` xs)
  print (stripPrefix (take 38 xs) xs, elemIndex 0 xs, elemIndices 5 xs, findIndex (> 30) xs, findIndices (< 2) xs)
  print (xs \\ [0 .. 20], delete 0 xs, [1 .. 30] `union` xs, xs `intersect` [1 .. 5], lookup 5 (zip xs (tail xs)))
  print (unzip (zip xs "abc"), unzip3 (zip3 xs "ab" xs), zipWith3 (\a b c -> a + b * c) xs xs xs, unzip4 (zip4 "a" xs xs xs))
  print (transpose (map (`take` xs) [0, 5 .. 30]), intercalate [0] (group xs), intersperse 0 (take 3 xs), concatMap show xs)
  print (length (lines text), length (words text), unwords (take 5 (words text)), unlines (lines text) == text)
  print (unfoldr (\n -> if n > 30 then Nothing else Just (n, n + 1)) 1, until (> 1000) (* 2) 1, replicate 3 'x')
  print (genericLength xs, genericTake 2 xs, genericDrop 38 xs, genericSplitAt 1 "ab", genericIndex xs 9, genericReplicate 2 0)
  print (mapMaybe (`elemIndex` xs) [20 .. 25], catMaybes [Just 1, Nothing], fromMaybe 0 (listToMaybe xs), fromJust (Just 1))
  print (partitionEithers (map (\x -> if even x then Left x else Right x) xs), dropWhile isSpace "  a")
  let ys = N.fromList xs
  print (N.last ys, N.init (N.fromList "ab"), N.sort ys, N.nub ys, N.group1 (N.sort ys), N.zip ys (N.fromList "ab"), ys N.!! 3)
  print (N.scanl1 (+) ys, N.groupAllWith even xs, N.unfoldr (\n -> (n, if n < 3 then Just (n + 1) else Nothing)) 0, maximum ys)
