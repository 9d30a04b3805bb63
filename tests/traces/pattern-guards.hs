-- trace: price [("tea", 2)] "tea"
-- trace: command "say hi"
-- trace: id (case 1 of n | m <- (n :: Int) -> m)
{-# LANGUAGE ViewPatterns #-}
price menu item
  | Just p <- lookup item menu, p > 0 = p
  | otherwise = 0

command (take 3 -> "say") = True
command _ = False
