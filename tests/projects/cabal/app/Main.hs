import Shape

main :: IO ()
main = print (if | corners "circle" > 0 -> 0 | otherwise -> corners "square")
