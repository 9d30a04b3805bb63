{-# LANGUAGE BangPatterns #-}
-- A number that is worked out while code is generated, stored in a constructor, and then captured by a closure.
import Control.Monad.ST
import Data.STRef

size :: Bool -> Int
size False = 6
size True = abs (1 + 3)

whole :: Int -> (Int, (Bool, [Maybe Int]))
whole start = (n, (flag, [Just n, Just (lastOf start [2, n])]))
  where
    flag = max (const True ()) ((0 :: Int) < 0)
    n = size flag

fraction :: Double -> (Double, Double, [Double])
fraction start = let !x = 1.5 * 3 in (x, lastOf start [2, x], map (\y -> if y > 1 then x else y) [start, 1])

lastOf :: a -> [a] -> a
lastOf start xs = runST (newSTRef start >>= \cell -> mapM_ (modifySTRef cell . \ !x !_ -> x) xs >> readSTRef cell)

main :: IO ()
main = mapM_ (print . whole) [2, 3] >> mapM_ (print . fraction) [2, 3]
