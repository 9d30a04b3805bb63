-- Data.Text and its encodings, on seeded text; its errors.
import qualified Data.ByteString as B
import Data.Text.Encoding
import Packing
import qualified Subject as T
import Texts

main :: IO ()
main = do
  packing
  texts
  print (T.findIndex (== 'x') (T.pack "\955\955x"), T.copy (T.pack "a"))
  let first@(Some _ _ continue) = streamDecodeUtf8 (B.pack [104, 0xe2, 0x98])
  print (first, continue (B.pack [0x83, 33]))
