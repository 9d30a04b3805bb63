-- trace: shout "hi"
-- trace: words "a b"
-- trace: greet "x"
import Data.Char (toUpper)

shout s = map toUpper s ++ "!"

greet "world" = 1
greet _ = 0
