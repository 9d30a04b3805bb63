-- A GADT match gives one strict variable a different type in each branch.
{-# LANGUAGE GADTs #-}

data Kind a where
  Whole :: Kind Int
  Real :: Kind Double
  Text :: Kind String

grow :: Kind a -> Int -> a -> a
grow _ 0 x = x
grow Whole n x = grow Whole (n - 1) $! x + n
grow Real n x = grow Real (n - 1) $! x * 1.001
grow Text n x = grow Text (n - 1) $! reverse x

main :: IO ()
main = print (grow Whole 2000 0, grow Real 2000 1, grow Text 2001 "abc")
