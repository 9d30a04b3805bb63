import Control.Monad (when)

loop :: Int -> Int -> IO Int
loop 0 seen = return seen
loop n seen = do when (n `mod` 2000 == 0) (print n)
                 loop (n - 1) (seen + n)

main :: IO ()
main = loop 4000 0 >>= print
