-- trace: main
-- trace: main @ -s value
-- trace: let x = trace "once" 1 in x + x
-- trace: let x = trace "again" 1 in x + x @ -s name
import Debug.Trace

main = do
  putStrLn "start"
  let n = 1 + 2
  mapM_ print [n, n * 2]
