-- trace: eval (Add (Num 1) (Neg (Num 2)))
-- trace: eval (Add (Num 1) (Neg (Num 2))) @ --view stack
data Expr = Num Int | Neg Expr | Add Expr Expr

eval (Num n) = n
eval (Neg e) = - eval e
eval (Add a b) = eval a + eval b
