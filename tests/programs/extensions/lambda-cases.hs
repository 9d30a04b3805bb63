-- GHC 9.0.2 has no \cases. This prints what the same equations print as a named function.
{-# LANGUAGE GHC2024 #-}
main :: IO ()
main = print (zipWith both [Just 1, Nothing, Just 5] [Just 2, Just 3, Just 0])
  where
    both = \cases
      (Just a) (Just b) | b > 0 -> a + b
      Nothing (Just b) -> b
      _ _ -> 0 :: Int
