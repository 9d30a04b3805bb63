-- trace: head (sort [3, 1 + 1, 1])
-- trace: sortBy (comparing negate) [1, 2]
-- trace: length (show (Just 3))
-- trace: even 4 @ --into even
-- trace: [1, 3 .. 5]
-- trace: sum [1 .. 2] @ -s value
-- trace: take 2 [1 ..] @ -s value --max-lines 3
-- trace: take 2 ['a' ..]
-- trace: fst (divMod 7 2) + fromIntegral (length "ab")
import Data.List
import Data.Ord
