-- Ackermann's function: two of its three calls are tail calls, and the third is enough to fill the stack.
ackermann :: Int -> Int -> Int
ackermann 0 n = n + 1
ackermann m 0 = ackermann (m - 1) 1
ackermann m n = ackermann (m - 1) (ackermann m (n - 1))

main :: IO ()
main = print (ackermann 2 3)
