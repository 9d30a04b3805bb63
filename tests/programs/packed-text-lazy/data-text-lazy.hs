-- Data.Text.Lazy, its encodings and its builder, on seeded text; how lazy it is; its errors.
import qualified Data.ByteString.Lazy as B
import Data.Text.Lazy.Builder
import Data.Text.Lazy.Builder.Int
import Data.Text.Lazy.Builder.RealFloat
import Packing
import qualified Subject as T
import Texts

main :: IO ()
main = do
  packing
  texts
  let endless = T.cycle (T.pack "ab c\n")
  print (take 3 (T.words endless), take 2 (T.lines (T.toUpper endless)), take 2 (T.splitOn (T.pack "\na") endless))
  print (map (T.take 4) [T.repeat 'x', T.iterate succ 'a', T.pack ['a' ..], T.replicate 1000000 endless, T.map succ endless])
  print (T.decodeUtf8 (foldMap B.singleton (B.unpack (T.encodeUtf8 (T.pack "\955\128512")))), T.toStrict (T.take 7 endless))
  print (toLazyText (singleton '\955' <> fromString "ab" <> flush <> decimal (-12 :: Int) <> decimal (2 ^ 70) <> hexadecimal (255 :: Int)))
  print [(realFloat x, formatRealFloat Fixed (Just 2) x, formatRealFloat Exponent Nothing x) | x <- [0, 1.5, -0.015, 1e7 :: Double]]
  print (T.drop 997 (T.take 1004 (toLazyText (foldMap decimal [1 :: Int ..]))))
