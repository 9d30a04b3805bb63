-- A thunk that assumes an equality exists even where the equality is false, so it must not be speculated.
{-# LANGUAGE GADTs, RankNTypes, BangPatterns, ScopedTypeVariables #-}
data T a where { TI :: T Int; TD :: T Double }
pick :: T a -> ((a ~ Int) => r) -> ((a ~ Double) => r) -> r
pick TI i _ = i
pick TD _ d = d
step :: ((forall r. ((a ~ Int) => r) -> ((a ~ Double) => r) -> r)) -> a -> a
step p !x = p (x + 1) (x * 0.5 + 1)
local :: forall a. T a -> a -> [Double]
local t !x = case t of { TD -> [y, y]; TI -> [] } ++ case t of { TD -> [y]; TI -> [] }
  where y :: (a ~ Double) => Double
        y = x + 0.5
main = do
  print (sum [step (pick t) n | t <- [TI, TI], n <- [1 .. 3000]] :: Int)
  print (sum [sum (local t n) | t <- [TI, TI], n <- [1 .. 3000]])
