-- trace: hanoi 1 'a' 'b' 'c'
-- trace: length (hanoi 3 'a' 'b' 'c') @ --break ++ --max-lines 4
hanoi 0 _ _ _ = []
hanoi n from to via = hanoi (n - 1) from via to ++ (from, to) : hanoi (n - 1) via to from
