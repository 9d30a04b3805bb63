fac n = n * fac (n - 1)
fac 0 = 1
-- ===
second (_:y:_) = y
second [] = error "empty"
-- ===
data Shape = Circle Double | Square Double | Rectangle Double Double
area shape = case shape of
  Circle r -> pi * r * r
  Square s -> s * s
-- ===
zipSame [] [] = []
zipSame (x:xs) (y:ys) = (x, y) : zipSame xs ys
-- ===
name 0 = "zero"
name 1 = "one"
name 0 = "nought"
-- ===
True &&& True = True
False &&& _ = False
-- ===
f (Just (Left _), _) = 1
f (Nothing, True) = 2
f (Just (Right _), _) = 3
-- ===
answer "yes" = True
answer ['y', 'e', 's'] = False
answer _ = False
-- ===
class Shape a where
  area, perimeter :: a -> Double
instance Shape Bool where
  area _ = 0
-- ===
data Answer = Yes | No
instance Eq Answer
