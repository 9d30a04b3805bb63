-- trace: shout "hi"
-- trace: words "a b"
-- trace: greet "x"
import Data.Char (isSpace, toUpper)

shout s = map toUpper s ++ "!"

greet "world" = 1
greet _ = 0
