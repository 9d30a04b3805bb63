-- | Making one entry of each run of equal keys in a sorted list.
module Needful.Map.Runs (combineRuns) where

-- | How the first value of a run, and each combined one, is passed on: by '$' or by '$!'.
type Passing k a = (a -> [(k, a)]) -> a -> [(k, a)]

combineRuns :: Eq k => Passing k a -> (k -> a -> a -> a) -> [(k, a)] -> [(k, a)]
combineRuns _ _ [] = []
combineRuns pass f ((k, x) : rest) = continueRun pass f rest k `pass` x

continueRun :: Eq k => Passing k a -> (k -> a -> a -> a) -> [(k, a)] -> k -> a -> [(k, a)]
continueRun _ _ [] !k x = [(k, x)]
continueRun pass f ((!next, y) : rest) !k x
  | next == k = continueRun pass f rest next `pass` f next y x
  | otherwise = (k, x) : (continueRun pass f rest next `pass` y)
