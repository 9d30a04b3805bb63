-- | Lazy ByteString and its instances.
module Needful.ByteString.Lazy (ByteString (..)) where

import Data.Word (Word8)
import GHC.IsList (Item)
import qualified GHC.IsList as Exts
import Needful.Base
import Needful.ByteString.Type (hashedBytes)
import Needful.Hashable
import Needful.NFData
import Needful.Packed.Characters (readsPacked, showsPacked)
import Needful.Packed.Chunks (Chunks)
import Needful.Packed.Class

{-# DISPLAY ByteString chunks = latin1 chunks #-}
newtype ByteString = ByteString (Chunks Octets)
  deriving (Eq, Ord)

instance Wraps ByteString (Chunks Octets) where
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
  rnf t = length (blocks t) `seq` ()

instance Hashable ByteString where
  hashWithSalt salt !t = mixed (hashedBytes salt t) (size t)

instance Exts.IsList ByteString where
  type Item ByteString = Word8
  fromList = packed
  toList = unpacked
