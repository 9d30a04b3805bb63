{-# LANGUAGE GADTs, StandaloneDeriving #-}
infixr 5 :+:
infixl 6 `Named`
infixl 4 :%, :!
data E where
  L :: Int -> E
  (:+:) :: E -> E -> E
  (:*:) :: E -> E -> E
  Named :: E -> E -> E
  (:%) :: E -> E -> E -> E
  (:!) :: { left :: E, right :: E } -> E
  deriving (Show, Read)
main = do
  let es = [L 1 :+: L 2 :+: L (-3), L 1 :*: L 2, L 1 `Named` L 2, (:%) (L 1) (L 2) (L 3), L 1 :! L 2]
  mapM_ print es
  print (read (show es) :: [E])
  print (reads "(:+:) (L 1) (L 2)" :: [(E, String)])
