import Control.DeepSeq
import Data.Ix

type B = Bool

check :: (Bounded a, Ix a, Read a, Show a) => a -> IO ()
check x = print (x, read (show x) == x, x < maxBound, compare x minBound, index (minBound, maxBound) x, rangeSize (x, x))

main :: IO ()
main = do
  let (t, f) = (True, False)
  check (t, f, t, f, t, f, t)
  check (t, f, t, f, t, f, t, LT)
  check (t, f, t, f, t, f, t, f, EQ)
  check (t, f, t, f, t, f, t, f, t, GT)
  check (t, f, t, f, t, f, t, f, t, f, LT)
  check (t, f, t, f, t, f, t, f, t, f, t, EQ)
  check (t, f, t, f, t, f, t, f, t, f, t, f, GT)
  check (t, f, t, f, t, f, t, f, t, f, t, f, t, LT)
  check (t, f, t, f, t, f, t, f, t, f, t, f, t, f, EQ)
  print (reads "(1,2,3,4,5,6,7)" :: [((Int, Int, Int, Int, Int, Int, Int, Int), String)])
  print (force (t, f, t, f, t, f, t, 'a'), force (t, f, t, f, t, f, t, f, 'a'))
