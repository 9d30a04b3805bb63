-- | Between bytes and text, strict or lazy. Valid UTF-8 is shared and not copied.
module Needful.Text.Encoding where

import Data.Text.Encoding.Error
import Needful.Base
import Needful.Packed.Block
import Needful.Packed.Class
import Needful.Slice
import Needful.Text.Utf8

-- | The blocks of text, and then what the continuation makes of the start of a character that is left unfinished.
decodeBlock :: (Int -> Maybe Char) -> Bytes -> (Bytes -> [Bytes]) -> [Bytes]
decodeBlock mend b@(Slice store offset n) continue =
  let { !valid = primBytesValidStart store offset n; !rest = suffix valid b }
   in prefix valid b : if isUnfinished rest then continue rest else mended mend rest continue

-- | Replaces the first byte.
mended :: (Int -> Maybe Char) -> Bytes -> (Bytes -> [Bytes]) -> [Bytes]
mended mend !b continue = case mend (byteAt b 0) of
  Nothing -> decodeBlock mend (suffix 1 b) continue
  Just c -> recoded (alone c :: Block Utf8) : decodeBlock mend (suffix 1 b) continue

isUnfinished :: Bytes -> Bool
isUnfinished !b =
  extent b == 0
    || byteAt b 0 >= 0xc2 && byteAt b 0 <= 0xf4 && extent b < sequenceLength (byteAt b 0)
      && all (\i -> primIntAnd (byteAt b i) 0xc0 == 0x80) [1 .. extent b - 1]

mending :: OnDecodeError -> String -> Int -> Maybe Char
mending handler name byte =
  handler ("Data.Text.Internal.Encoding." ++ name ++ ": Invalid UTF-8 stream") (Just (fromIntegral byte))

decodeUtf8With :: (Packed b, Packed t) => OnDecodeError -> b -> t
decodeUtf8With handler bytes = fromBlocks (go (blocks bytes) noBytes)
  where
    go :: [Bytes] -> Bytes -> [Bytes]
    go (b:bs) unfinished = decodeBlock mend (unfinished <> b) (go bs)
    go [] unfinished = if extent unfinished == 0 then [] else mended mend unfinished (go [])

    mend :: Int -> Maybe Char
    mend = mending handler (case origin bytes of { LazyBytes -> "streamDecodeUtf8With"; _ -> "decodeUtf8" })

decodeUtf8, decodeUtf8Lenient :: (Packed b, Packed t) => b -> t
decodeUtf8 bytes = decodeUtf8With strictDecode bytes
decodeUtf8Lenient bytes = decodeUtf8With lenientDecode bytes

decodeUtf8' :: (Packed b, Packed t) => b -> Either UnicodeException t
decodeUtf8' bytes =
  let t = suspended (decodeUtf8 bytes)
   in primPerform (catch (primEvaluate (suspended (size t `seq` Right t))) (return . Left))

decodeLatin1 :: (Holds Char b, Holds Char t) => b -> t
decodeLatin1 bytes = packed (unpacked bytes :: String)

-- | The positions of a unit's bytes, from the most significant.
type Order = [Int]

encodeUnits :: Holds Char b => Order -> [Int] -> b
encodeUnits order units =
  packed [chr (primIntAnd (primIntShiftRight unit (8 * (length order - 1 - i))) 255) | unit <- units, i <- order]

encodeUtf16LE, encodeUtf16BE, encodeUtf32LE, encodeUtf32BE :: (Holds Char t, Holds Char b) => t -> b
encodeUtf16LE t = encodeUnits [1, 0] (concatMap (reverse . utf16Units (flip (:)) []) (unpacked t))
encodeUtf16BE t = encodeUnits [0, 1] (concatMap (reverse . utf16Units (flip (:)) []) (unpacked t))
encodeUtf32LE t = encodeUnits [3, 2, 1, 0] (map ord (unpacked t))
encodeUtf32BE t = encodeUnits [0, 1, 2, 3] (map ord (unpacked t))

-- | The name is the encoding's, for the error. After one, decoding goes on from the next byte.
decodeUnits :: (Holds Char b, Holds Char t) => String -> Order -> OnDecodeError -> b -> t
decodeUnits name order handler bytes = packed (go (map ord (unpacked bytes)))
  where
    go :: [Int] -> String
    go [] = []
    go input = case unit input of
      Just (code, rest)
        | code < 0xd800 || code >= 0xe000 && code <= 0x10ffff -> chr code : go rest
        | length order == 2, code < 0xdc00, Just (low, end) <- unit rest, low >= 0xdc00, low < 0xe000 ->
            chr (0x10000 + (code - 0xd800) * 0x400 + low - 0xdc00) : go end
      _ -> toList (handler complaint Nothing) ++ go (drop 1 input)

    unit :: [Int] -> Maybe (Int, [Int])
    unit input = case splitAt (length order) input of
      (front, rest) | length front == length order -> Just (foldl' (\n i -> n * 256 + front !! i) 0 order, rest)
      _ -> Nothing

    complaint :: String
    complaint = "Data.Text.Internal.Encoding.Fusion.streamUtf" ++ name ++ ": Invalid UTF-" ++ name ++ " stream"

decodeUtf16LEWith, decodeUtf16BEWith, decodeUtf32LEWith, decodeUtf32BEWith
  :: (Holds Char b, Holds Char t) => OnDecodeError -> b -> t
decodeUtf16LEWith = decodeUnits "16LE" [1, 0]
decodeUtf16BEWith = decodeUnits "16BE" [0, 1]
decodeUtf32LEWith = decodeUnits "32LE" [3, 2, 1, 0]
decodeUtf32BEWith = decodeUnits "32BE" [0, 1, 2, 3]

decodeUtf16LE, decodeUtf16BE, decodeUtf32LE, decodeUtf32BE :: (Holds Char b, Holds Char t) => b -> t
decodeUtf16LE = decodeUtf16LEWith strictDecode
decodeUtf16BE = decodeUtf16BEWith strictDecode
decodeUtf32LE = decodeUtf32LEWith strictDecode
decodeUtf32BE = decodeUtf32BEWith strictDecode
