{-# LANGUAGE BangPatterns #-}
-- trace: only [1]
-- trace: only [1, 2]

only xs = let ![x] = map negate xs in 0
