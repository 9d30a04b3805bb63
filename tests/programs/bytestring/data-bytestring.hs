{-# LANGUAGE RecordWildCards #-}
-- Data.ByteString and its Char8, on seeded bytes; its errors.
import qualified Data.ByteString as B
import Data.Char (isAlpha)
import Octets
import Packing
import Sampling
import qualified Subject as T

main :: IO ()
main = do
  packing
  octets
  check "from the end" $ \Case {..} -> (T.spanEnd isAlpha a, T.breakEnd (== c) a, T.takeWhileEnd isAlpha a, T.dropWhileEnd isAlpha a, T.elemIndexEnd c a, T.strip a)
  check "substring" $ \Case {..} -> (T.breakSubstring b a, T.breakSubstring T.empty a, T.isInfixOf b a, T.sort a)
  check "right" $ \Case {..} -> (T.foldr' (:) "" a, T.foldr1' max (a <> b), T.scanr max c a, T.scanl1 max a, T.scanr1 min a, T.unfoldrN k T.uncons a)
  check "bytes" $ \Case {..} -> (B.unpack a, B.map (+ 200) a, B.foldl' (+) 0 a, B.split 97 a, B.count 255 a, B.unzip (B.zip a b), B.findIndexEnd odd a)
