import Control.Monad
check :: Int -> Either String Int
check n = if n < 0 then Left "neg" else Right n
main = do
  sequence [when (i == 9) (print i) | i <- [1..5000]]
  results <- traverse (\i -> return ()) [1..5000]
  print (check 3)
