import Data.List (sort)

data Summary = Summary
  { best  :: Maybe Int -- none until the first
  , count :: Int
  , label :: String
  } deriving Show

note :: Summary -> Int -> Summary
note s x = s { best = max (best s) (Just x), count = count s + 1 }

main :: IO ()
main = print (foldl note (Summary Nothing 0 (sort "marks")) [1 .. 4000])
