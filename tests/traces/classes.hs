-- trace: describe (Square 2)
-- trace: area (Square 1) + area (Square 2)
-- trace: (unit + unit :: Int, not unit)
class Unit a where unit :: a
instance Unit Bool where unit = not True
instance Unit Int where unit = 1 + 2

class Shape a where
  area :: a -> Double
  describe :: a -> String
  describe s = "area " ++ show (area s)

data Square = Square Double

instance Shape Square where
  area (Square side) = side * side
