-- trace: age (birthday (Person {name = "Ada", age = 36}))
-- trace: birthday (Person "Ada" 36)
-- trace: (\n -> (id 1, (seq n (Year 1)) {year = 2})) 2
newtype Year = Year { year :: Int } deriving Show

data Person = Person { name :: String, age :: Int } deriving Show

birthday p = p { age = age p + 1 }
