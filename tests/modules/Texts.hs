{-# LANGUAGE RecordWildCards #-}
-- The functions of strict and lazy Text that ByteString lacks. Each suite says which in its `Subject`.
module Texts where

import Data.Char (isAlpha)
import Data.Text.Encoding.Error
import Packing
import Sampling
import qualified Subject as T

texts :: IO ()
texts = do
  check "from the end" $ \Case {..} -> (T.takeEnd k a, T.dropEnd k a, T.takeWhileEnd isAlpha a, T.dropWhileEnd (/= c) a)
  check "strip" $ \Case {..} -> (T.strip a, T.stripStart a, T.stripEnd a, T.dropAround isAlpha a)
  check "case" $ \Case {..} -> (T.toUpper a, T.toLower a, T.toTitle a, T.toCaseFold a)
  check "justify" $ \Case {..} -> (T.justifyLeft k c b, T.justifyRight k c b, T.center k c b, T.replicate k b, T.compareLength a k)
  check "needle" $ \Case {..} -> [(T.breakOn x a, T.breakOnEnd x a, T.splitOn x a, T.count x a, T.replace x b a, T.isInfixOf x a, T.breakOnAll x a) | x <- [b, T.take 4 (T.drop k (a <> b <> b))], not (T.null x)]
  check "split" $ \Case {..} -> (T.split (== c) a, T.chunksOf k a, T.commonPrefixes (b <> a) (b <> T.take k a <> b), T.zipWith max a b)
  check "scans" $ \Case {..} -> (T.scanr max c a, T.scanl1 max a, T.scanr1 max a, T.unfoldrN (max 0 k) T.uncons a)
  check "UTF-8" $ \Case {..} -> (T.encodeUtf8 a, T.decodeUtf8 (T.encodeUtf8 a), T.decodeLatin1 (T.encodeUtf8 a))
  check "broken UTF-8" $ \Case {..} -> let bytes = T.dropBytes k (T.encodeUtf8 a) in (T.decodeUtf8With lenientDecode bytes, T.decodeUtf8With ignore bytes, T.decodeUtf8' bytes)
  check "wide" $ \Case {..} -> (T.encodeUtf16LE a, T.encodeUtf32BE b, T.decodeUtf16BE (T.encodeUtf16BE a), T.decodeUtf32LE (T.encodeUtf32LE a))
  probe "surrogate" $ T.pack "a\xd800"
  probe "special cases" $ map ($ T.pack "\304 \64257x \329 \7838 it's") [T.toUpper, T.toLower, T.toTitle, T.toCaseFold]
  probe "splitOn" $ T.splitOn T.empty T.empty
  probe "breakOn" $ T.breakOn T.empty T.empty
  probe "count" $ T.count T.empty T.empty
  probe "replace" $ T.replace T.empty T.empty T.empty
  mapM_ (\t -> print (T.signed T.decimal t :: Either String (Integer, T.Packed), T.hexadecimal t :: Either String (Int, T.Packed), T.double t, T.rational t :: Either String (Rational, T.Packed)))
    (map T.pack ["", "12ab", "-3.25e2x", "+7.", "0x1F", "0x", "1e", "1.5E-2", ".5", "-", "3.14"])
