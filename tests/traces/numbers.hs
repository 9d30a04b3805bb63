-- trace: Mod 3 + 5
-- trace: 1 % 2 + 1
-- trace: sqrt (3 ^ 2 + 16) - (-1)
import Data.Ratio

newtype Mod = Mod Int deriving Show

instance Num Mod where
  Mod a + Mod b = Mod ((a + b) `mod` 7)
  fromInteger n = Mod (fromInteger n)
