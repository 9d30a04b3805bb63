-- | The functions that the original does not check. Here they fail as the checked ones do.
module Data.ByteString.Unsafe
  ( unsafeHead, unsafeLast, unsafeTail, unsafeInit, unsafeIndex, unsafeTake, unsafeDrop
  ) where

import Data.ByteString (ByteString)
import qualified Data.ByteString as Checked
import Data.Word (Word8)

unsafeHead, unsafeLast :: ByteString -> Word8
unsafeHead = Checked.head
unsafeLast = Checked.last

unsafeTail, unsafeInit :: ByteString -> ByteString
unsafeTail = Checked.tail
unsafeInit = Checked.init

unsafeIndex :: ByteString -> Int -> Word8
unsafeIndex = Checked.index

unsafeTake, unsafeDrop :: Int -> ByteString -> ByteString
unsafeTake = Checked.take
unsafeDrop = Checked.drop
