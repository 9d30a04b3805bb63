-- Data.ByteString.Lazy, its Char8 and the builder, on seeded bytes; how lazy it is; its errors.
import Data.ByteString.Builder
import qualified Data.ByteString.Lazy as B
import Octets
import Packing
import qualified Subject as T

main :: IO ()
main = do
  packing
  octets
  let endless = T.cycle (T.pack "12 c\n")
  print (take 3 (T.words endless), take 2 (T.lines endless), fmap fst (T.readInt endless), T.elemIndex 'c' endless)
  print (map (B.take 4) [B.repeat 7, B.iterate (* 2) 1, B.pack (cycle [1, 2]), B.filter odd endless, B.fromChunks (repeat (B.toStrict (B.take 3 endless)))])
  mapM_ (print . toLazyByteString . mconcat)
    [ [char7 '\233', char8 '\955', charUtf8 '\955', string7 "a", string8 "b", stringUtf8 "\128512"]
    , [intDec minBound, integerDec (10 ^ 20), wordDec maxBound, int8Dec (-3), word64Dec 7, floatDec 0.1, doubleDec 1e-3]
    , [word8 1, int8 (-1), word16BE 258, int16LE (-2), word32LE 258, int32BE 5, word64BE maxBound, int64LE 9, floatBE 1.5, doubleLE 2]
    , [wordHex 0, wordHex maxBound, word8Hex 171, word16HexFixed 10, int8HexFixed (-2), int64HexFixed 1, doubleHexFixed 1, lazyByteStringHex (T.pack "az")]
    ]
  print (T.drop 297 (T.take 304 (toLazyByteString (lazyByteString (T.take 300 endless) <> foldMap intDec [1 ..]))))
