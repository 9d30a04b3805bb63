-- trace: unzip [(1,'a')]
-- trace: lazily undefined
-- trace: fst (splitAt 1 "ab") @ -s name
-- trace: low + high
lazily ~(a, b) = 0

(low, high) = (1 + 1, 5)
