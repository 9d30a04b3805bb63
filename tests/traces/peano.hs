-- trace: add (S Z) (S Z)
-- trace: atLeastTwo (add (S Z) infinity)
-- trace: atLeastTwo (add (S Z) infinity) @ -s name
data Nat = Z | S Nat deriving Show

add Z n = n
add (S m) n = S (add m n)

infinity = S infinity

atLeastTwo (S (S _)) = True
atLeastTwo _ = False
