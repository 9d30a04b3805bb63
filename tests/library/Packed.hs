-- | A package as it would stand in the library, with a type for each way to declare a display.
module Packed (word, vector, trie, Text, Vector, Trie) where

import Needful.Base

{-# DISPLAY Text bytes offset count = read (utf8 (slice offset count bytes)) #-}
{-# DISPLAY Bytes bytes = read (latin1 bytes) #-}
data Text = Text !PrimBytes !Int !Int | Bytes !PrimBytes

{-# DISPLAY Vector offset count cells = Sequence.fromList (elements (slice offset count cells)) #-}
data Vector a = Vector !Int !Int !(PrimArray a)

{-# DISPLAY Fork _ children = Map.fromList (nested children) #-}
{-# ELEMENTS Entry k x = [(k, x)] #-}
data Trie k a = Fork !Int !(PrimArray (Trie k a)) | Entry !k a

word :: IO [Text]
word = do
  bytes <- primBytesNew 4 1
  mapM_ (uncurry (primBytesWrite8 bytes)) (zip [0 ..] [97, 206, 187, 98])
  let !text = Text bytes 1 3; !raw = Bytes bytes
  return [text, raw]

arrayOf :: [a] -> IO (PrimArray a)
arrayOf xs = do
  cells <- primArrayNew (length xs) (head xs)
  cells <$ mapM_ (\(i, !x) -> primArrayWrite cells i x) (zip [0 ..] xs)

vector :: IO (Vector Int)
vector = arrayOf [1, 2, 3, 4] >>= \cells -> return $! Vector 1 2 cells

trie :: IO (Trie Int Char)
trie = do
  inner <- arrayOf [Entry 2 'b', Entry 3 'c']
  outer <- arrayOf [Entry 1 'a', Fork 0 inner]
  return $! Fork 0 outer
