import Half

main :: IO ()
main = print (half 1e3)
