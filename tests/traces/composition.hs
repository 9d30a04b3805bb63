-- trace: (negate . (* 2) . subtract 1) 5
-- trace: twice twice (+ 1) 0
-- trace: uncurry (flip (-)) $ (1, 2)
-- trace: map (,True) [1]
twice f = f . f
