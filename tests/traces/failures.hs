-- trace: average []
-- trace: 1 + partial Nothing
-- trace: sum (map inverse [1, 0]) @ -s value
-- trace: first [1, error "unused"] @ -s value
-- trace: (\shape -> shape {radius = 1}) Dot
data Shape = Circle {radius :: Int} | Dot

average xs = sum xs `div` length xs

partial (Just x) = x

inverse x = 1 `div` x

first (x:_) = x
