-- | The text of a container: @fromList@ applied to its elements.
module Needful.FromList (showsFromList, readsFromList) where

showsFromList :: Show a => Int -> [a] -> ShowS
showsFromList precedence xs = showParen (precedence > 10) (showString "fromList " . shows xs)

readsFromList :: Read a => ([a] -> container) -> Int -> ReadS container
readsFromList build precedence =
  readParen (precedence > 10) (\text -> [(build xs, end) | ("fromList", rest) <- lex text, (xs, end) <- reads rest])
