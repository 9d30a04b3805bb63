-- Explicitly bidirectional pattern synonyms, fields that share a name, and imports that name a package.
{-# LANGUAGE PatternSynonyms, ViewPatterns, DuplicateRecordFields, NamedFieldPuns, PackageImports #-}
import "base" Data.List (uncons)

pattern Succ :: (Ord a, Num a) => a -> a
pattern Succ n <- (\m -> if m > 0 then Just (m - 1) else Nothing -> Just n) where
  Succ n = n + 1

infixr 5 :<
pattern x :< xs <- (uncons -> Just (x, xs)) where
  x :< [] = [x]
  x :< xs = x : xs

pattern Origin = 0

data Person = Person {name :: String, age :: Int} deriving Show

data Pet = Pet {name :: String, legs :: Int} deriving Show

greet :: Person -> Pet -> String
greet Person {name} Pet {name = pet} = name ++ " and " ++ pet

factorial :: Integer -> Integer
factorial Origin = 1
factorial (Succ n) = Succ n * factorial n

main :: IO ()
main = do
  print (factorial 10, Origin :: Double, [c | c :< _ :< _ <- ["a", 'b' :< 'c' :< []]], [() | Succ {} <- [0, 1, 2]])
  let (ann, rex) = (Person {name = "Ann", age = 30}, Pet {name = "Rex", legs = 4})
  putStrLn (greet ann rex)
  print (ann {name = "Bo", age = 1}, rex {name = "Tib", legs = 3}, age ann)
