-- trace: age (birthday (Person {name = "Ada", age = 36}))
-- trace: birthday (Person "Ada" 36)
data Person = Person { name :: String, age :: Int } deriving Show

birthday p = p { age = age p + 1 }
