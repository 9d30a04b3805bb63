-- | Strict ByteString and its instances.
module Needful.ByteString.Type (ByteString (..), hashedBytes) where

import Data.Word (Word8)
import GHC.IsList (Item)
import qualified GHC.IsList as Exts
import Needful.Base
import Needful.Hashable
import Needful.NFData
import Needful.Packed.Block
import Needful.Packed.Characters (readsPacked, showsPacked)
import Needful.Packed.Class
import Needful.Slice

{-# DISPLAY ByteString block = latin1 block #-}
newtype ByteString = ByteString Bytes
  deriving (Eq, Ord)

instance Wraps ByteString (Block Octets) where
  unwrap (ByteString x) = x
  wrapping x use = use (ByteString x)

instance Packed ByteString

instance Holds Char ByteString

instance Holds Word8 ByteString

instance Semigroup ByteString where
  ByteString a <> ByteString b = ByteString (a <> b)
  stimes n (ByteString a) = ByteString (stimes n a)

instance Monoid ByteString where
  mempty = ByteString mempty
  mconcat ts = fromBlocks (concatMap blocks ts)

instance Show ByteString where
  showsPrec _ t = showsPacked t

instance Read ByteString where
  readsPrec precedence = readsPacked precedence

instance IsString ByteString where
  fromString s = packed s

instance NFData ByteString where
  rnf !_ = ()

instance Hashable ByteString where
  hashWithSalt salt !t = hashedBytes (mixed salt (size t)) t

hashedBytes :: Holds Char t => Int -> t -> Int
hashedBytes salt t = foldLeft (\h c -> mixed h (ord c)) salt t

instance Codec Octets Word8 where
  elementAt b i = fromIntegral (byteAt b i)
  putElement (Slice store _ _) i byte = primBytesWrite8 store i (fromIntegral byte) >> (return $! i + 1)

instance Exts.IsList ByteString where
  type Item ByteString = Word8
  fromList = packed
  toList = unpacked
