-- trace: unzip [(1,'a')]
-- trace: lazily undefined
-- trace: fst (splitAt 1 "ab") @ -s name
-- trace: low + high
-- trace: (\p -> id 1 + let (a, _) = p in a) (1, 2) @ -s value
lazily ~(a, b) = 0

(low, high) = (1 + 1, 5)
