-- | What stands in for some list functions in a trace. These take more stack or more time than the real ones.
module Needful.Base.Textbook where

textbookLength :: [a] -> Int
textbookLength [] = 0
textbookLength (_:xs) = 1 + length xs

textbookSum :: Num a => [a] -> a
textbookSum [] = 0
textbookSum (x:xs) = x + sum xs

textbookProduct :: Num a => [a] -> a
textbookProduct [] = 1
textbookProduct (x:xs) = x * product xs

textbookReverse :: [a] -> [a]
textbookReverse [] = []
textbookReverse (x:xs) = reverse xs ++ [x]

textbookMapM :: Monad m => (a -> m b) -> [a] -> m [b]
textbookMapM _ [] = return []
textbookMapM f (x:xs) = do
  y <- f x
  ys <- mapM f xs
  return (y : ys)
