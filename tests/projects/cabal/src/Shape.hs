module Shape where

corners :: String -> Int
corners = \case
  "square" -> 4
  _ -> let unused = undefined in 0
