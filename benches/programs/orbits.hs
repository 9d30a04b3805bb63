-- Stresses records of strict Doubles in an IO loop: bodies that attract each other.
module Main where

import Control.Monad (replicateM_)
import Data.IORef
import Text.Printf (printf)

data Vector = Vector !Double !Double

data Body = Body {position :: !Vector, velocity :: !Vector, mass :: !Double}

plus :: Vector -> Vector -> Vector
plus (Vector a b) (Vector c d) = Vector (a + c) (b + d)

scale :: Double -> Vector -> Vector
scale k (Vector a b) = Vector (k * a) (k * b)

pull :: Body -> Body -> Vector
pull body other = scale (mass other / (square * sqrt square)) apart
  where
    apart@(Vector x y) = position other `plus` scale (-1) (position body)
    square = x * x + y * y + 0.01

advance :: [Body] -> [Body]
advance bodies = foldr seq moved moved
  where
    moved = map move bodies
    move body = body {position = position body `plus` scale 0.001 v, velocity = v}
      where
        v = velocity body `plus` scale 0.001 (foldr (plus . pull body) (Vector 0 0) bodies)

main :: IO ()
main = do
  world <- newIORef [Body (Vector i (i * i / 4)) (Vector (-0.1 * i) 0.3) (1 + i) | i <- [0 .. 4]]
  replicateM_ 100000 (modifyIORef' world advance)
  readIORef world >>= mapM_ (\(Body (Vector x y) _ _) -> printf "%.4f %.4f\n" x y)
