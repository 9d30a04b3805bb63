{-# LANGUAGE BangPatterns #-}
-- Each size up to a few levels of the tree, held against lists, and taken apart from both ends.
import Control.Applicative
import Data.Foldable (toList)
import Data.List (intersperse)
import Data.Semigroup (stimes)
import Data.Sequence (Seq, ViewL (..), ViewR (..))
import qualified Data.Sequence as Seq

holds :: Eq a => Seq a -> [a] -> Bool
holds s xs = (length $! s) == length xs && (fromLeft $! s) == xs && (fromRight $! s) == reverse xs

fromLeft, fromRight :: Seq a -> [a]
fromLeft s = case Seq.viewl s of { x :< rest -> x : (fromLeft $! rest); EmptyL -> [] }
fromRight s = case Seq.viewr s of { rest :> x -> x : (fromRight $! rest); EmptyR -> [] }

agree :: Int -> Int -> Bool
agree !n !m =
  let (xs, ys) = ([1 .. n], [101 .. 100 + m])
      !s = Seq.fromList xs
      !t = Seq.fromFunction m (+ 101)
   in and
        [ holds (liftA2 (,) s t) (liftA2 (,) xs ys), holds (s <* t) (xs <* ys), holds (s *> t) (xs *> ys)
        , holds (Seq.zip s t) (zip xs ys), holds (Seq.intersperse 0 s) (intersperse 0 xs)
        , holds (stimes n t) (stimes n ys)
        ]

main :: IO ()
main = do
  print [(n, m) | (n, m) <- [(0, 0), (0, 3), (3, 0), (1, 1), (1, 5), (2, 9), (7, 4), (14, 2), (5, 11)], not (agree n m)]
  print (Seq.replicateA 2 "ab", fmap toList (Seq.replicateA 12 ("x", 'a')))
