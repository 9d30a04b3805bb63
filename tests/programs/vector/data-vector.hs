-- Data.Vector and its mutable kind, on seeded vectors; what it evaluates; its errors.
import Control.Applicative
import qualified Data.Vector as V
import qualified Data.Vector.Mutable as M
import Sampling
import Vectors

main :: IO ()
main = do
  vectors
  let v = V.fromList [1, 2, 3 :: Int]
      fibs = V.generate 30 (\i -> if i < 2 then toInteger i else fibs V.! (i - 1) + fibs V.! (i - 2))
  print (liftA2 (*) v v, v >>= \x -> V.replicate x x, traverse half (fmap (* 2) v), v <|> empty, foldMap show v, V.last fibs)
  probe "map" $ V.length (V.reverse (V.map (+ u) v))
  probe "scanl'" $ V.toList (() <$ V.scanl' (+) u v)
  M.new 1 >>= (`M.read` 0) >>= \x -> failsWith "uninitialised element" (x :: Int)
