summaries :: [Int] -> Int -> [Int]
summaries done 0 = done
summaries done n = length block `seq` summaries (sum block : done) (n - 1)
  where block = [1 .. n + 100]

main :: IO ()
main = print (sum (summaries [] 100))
