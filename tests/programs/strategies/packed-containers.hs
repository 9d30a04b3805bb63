-- Text, ByteString, Vector and HashMap give the same answers under each strategy.
import qualified Data.ByteString.Builder as Builder
import qualified Data.ByteString.Char8 as B
import qualified Data.HashMap.Strict as H
import qualified Data.Text as T
import qualified Data.Text.Lazy as TL
import qualified Data.Vector as V
import qualified Data.Vector.Unboxed as U
import qualified Data.Vector.Unboxed.Mutable as M

main :: IO ()
main = do
  print (T.words (T.toUpper (T.pack "ab \955c")), T.splitOn (T.pack ",") (T.pack "a,b"), T.strip (T.pack " x "))
  print (TL.lines (TL.pack "ab\nc" <> TL.pack "d\n"), TL.dropEnd 1 (TL.pack "abc"), TL.breakOn (TL.pack "bc") (TL.pack "ab" <> TL.pack "cd"))
  print (map B.readInt (B.words (B.pack "12 -3x y")), B.sort (B.pack "cab"), B.group (B.pack "aab"))
  print (Builder.toLazyByteString (Builder.intDec 12 <> Builder.string7 "ab"))
  print (V.map (+ 1) (V.fromList [1, 2 :: Int]), V.scanl (+) 0 (V.enumFromN (1 :: Int) 3), V.replicate 2 'x' V.// [(0, 'y')])
  print (U.modify (\m -> M.swap m 0 1) (U.zip (U.fromList "ab") (U.generate 2 even)), U.sum (U.filter odd (U.enumFromTo 1 (5 :: Int))))
  print (H.delete 'c' (H.unionWith (+) (H.fromListWith (+) (zip "abca" [1 .. 4 :: Int])) (H.singleton 'b' 1)))
