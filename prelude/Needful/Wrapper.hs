-- | Showing and reading a record newtype as if it had no field name.
module Needful.Wrapper where

showsWrapped :: Show a => String -> Int -> a -> ShowS
showsWrapped name p x = showParen (p > 10) (showString name . showChar ' ' . showsPrec 11 x)

readsWrapped :: Read a => String -> (a -> b) -> Int -> ReadS b
readsWrapped name wrap p = readParen (p > 10) $ \text ->
  [(wrap x, rest) | (token, after) <- lex text, token == name, (x, rest) <- readsPrec 11 after]
