{-# LANGUAGE FlexibleContexts #-}
-- Data.Vector.Unboxed and its mutable kind, on seeded vectors; each type of element; code for any kind of vector.
import Control.Monad.Primitive
import Data.Int
import qualified Data.Vector as Boxed
import qualified Data.Vector.Generic as G
import qualified Data.Vector.Generic.Mutable as GM
import qualified Data.Vector.Unboxed as V
import qualified Data.Vector.Unboxed.Mutable as M
import Data.Word
import Vectors

limits :: (V.Unbox a, Bounded a) => V.Vector a
limits = V.tail (V.fromList [minBound, maxBound] V.++ V.singleton minBound)

rotated :: G.Vector v a => v a -> v a
rotated = G.modify (\m -> mapM_ (GM.swap m 0) [1 .. GM.length m - 1])

bump :: PrimMonad m => M.MVector (PrimState m) Int -> m ()
bump m = M.read m 0 >>= M.write m 1 . (+ 1)

main :: IO ()
main = do
  vectors
  print (limits :: V.Vector (Int8, Int16, Int32, Int64), limits :: V.Vector (Word8, Word16, (Word32, Word64), Word))
  print (limits :: V.Vector (Char, Bool, ()), V.fromList [(0.5 :: Float, 0.1 :: Double)])
  print (rotated (V.fromList "abc"), rotated (Boxed.fromList ["a", "b"]), V.convert (Boxed.fromList [1, 2]) :: V.Vector Int)
  firsts <- M.new 2 :: IO (M.IOVector Int)
  seconds <- M.replicate 2 'a'
  M.write (M.zip firsts seconds) 0 (4, 'b')
  bump firsts
  V.freeze (M.zip firsts seconds) >>= print
