-- Lists that are made only to be walked: the answers, at the edges of ranges, and how much of each is evaluated.
import Control.Exception
import Control.Monad
import Control.Monad.State
import Data.Foldable
import Data.List

attempt :: Show a => a -> IO ()
attempt x = try (evaluate x) >>= putStrLn . either (\(ErrorCall message) -> '!' : message) show

ranges :: Int -> Int -> Int -> [[Int]]
ranges a b c = [take 4 [a .. c], take 4 [a ..], take 4 [a, b .. c], [length (take 4 (filter (const True) [a, b .. c]))]]

main :: IO ()
main = do
  let edges = [minBound, minBound + 1, -1, 0, 2, maxBound - 1, maxBound]
  print (foldl' (\h x -> (h * 31 + x `mod` 1009) `mod` 1000003) 0 (concat (concat (liftM3 ranges edges edges edges))))
  print (sum [a * b | a <- [1 .. 40], let c = a + 1, odd c, Just b <- map Just [c .. 40] ++ [Nothing]])
  print [(a, bs) | a <- [1 .. 3 :: Int], let bs = [b | b <- [a .. 3], b /= 2]]
  print (foldl (-) 0 (zipWith (*) [1 .. 5] [2 ..]), foldr (-) 0 (concatMap (replicate 2) [1 .. 4]), product [1 .. 25])
  print (and [x < 9 | x <- [1 ..]], or (map (> 9) (iterate (* 2) 1)), 7 `elem` [1, 3 ..], null (filter even [1 ..]))
  print (length (takeWhile (< 50) (map (^ 2) [1 ..])), take 3 (zip [1 ..] "ab"), sum (take 0 (map negate undefined)))
  attempt (length (map undefined [1 .. 3]))
  attempt (length (take 2 (map id (1 : 2 : error "tail"))))
  attempt (length (zip (map id []) (error "right")))
  attempt (length (zip (map id [1]) (error "right")))
  attempt (foldl (\_ x -> x) (error "start") (map id [error "first", 2]))
  attempt (foldl' (\_ x -> x) 0 (map id [error "first", 2]))
  attempt (foldr const (error "end") (filter even [1 ..]))
  forM_ [1 .. 3] $ \i -> forM_ [i, i - 1 .. 1] $ \j -> putStr (show (i, j))
  traverse_ print . map (* 2) $ [1 .. 2]
  print =<< foldM (\total x -> total + x <$ putStr (show x)) 0 [1 .. 4]
  print (mapM_ (\x -> guard (x < 5)) [1 ..] :: Maybe (), execState (mapM_ (modify . (+)) [1 .. 100]) 0)
