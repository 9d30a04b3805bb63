-- trace: (\x y -> x) 1 undefined
-- trace: (\x y -> x) 1 undefined @ -s value
-- trace: (\x -> x * x) (1 + 2) @ --redexes -s name
-- trace: (\f -> \not -> f not) not True
-- trace: (\(a, b) -> a + b) (swap (1, 2)) @ --redexes
import Data.Tuple (swap)
