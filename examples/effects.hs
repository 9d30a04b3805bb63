-- The order of side effects. IO fixes its own; Debug.Trace shows the order of evaluation, which the strategy fixes.
import Debug.Trace (trace)

noisy :: Int -> Int
noisy n = trace ("evaluating " ++ show n) n

pick :: Int -> Int -> Int -> Int
pick _ y z = z + y + z

main :: IO ()
main = do
  putStrLn "before"
  print (pick (noisy 1) (noisy 2) (noisy 3))
