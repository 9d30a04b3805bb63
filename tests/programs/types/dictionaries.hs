{-# LANGUAGE GADTs, RankNTypes, FlexibleContexts, FlexibleInstances, StandaloneDeriving, UndecidableInstances #-}
{-# LANGUAGE NoMonomorphismRestriction, InstanceSigs, ConstraintKinds, FunctionalDependencies #-}
-- Each use gets the right dictionary, however it is found.

newtype Fix f = Fix (f (Fix f))
deriving instance Show (f (Fix f)) => Show (Fix f)
deriving instance Eq (f (Fix f)) => Eq (Fix f)

data Nest a = Flat a | Nest (Nest (a, a)) deriving Show
data Bag a where Bag :: (Ord a, Show a) => { items :: [a] } -> Bag a
newtype Printer = Printer { printer :: forall a. Show a => a -> String }

type Number a = (Show a, Num a)

class (a ~ Int, Show b) => Tagged a b where tag :: a -> b -> String
instance Tagged Int Bool where tag n b = replicate n '#'

class Pretty a where pretty :: a -> String
instance {-# OVERLAPPABLE #-} Show a => Pretty [a] where pretty = unwords . map show
instance Pretty [Char] where pretty = id

class Convert a b | a -> b where convert :: a -> b
instance Convert Bool Int where convert = fromEnum
instance Convert a b => Convert [a] [b] where convert = map convert

data Two a = Two a a
instance Foldable Two where
  foldMap :: Monoid m => (a -> m) -> Two a -> m
  foldMap f (Two x y) = f x <> f y

-- Without sharing inside the dictionary this takes exponential time.
fibs = 0 : 1 : zipWith (+) fibs (tail fibs)

down n = if n <= 0 then [] else show n : skip (n - 1)
skip n = if n == 0 then [] else down (n - 1)

largest :: Bag a -> String
largest (Bag xs) = show (maximum xs)

tagged :: Tagged a b => a -> b -> String
tagged n b = tag (n + 1) b ++ show b

next :: Number a => a -> String
next x = show (x + 1)

labelled :: String -> forall a. Show a => a -> String
labelled label x = label ++ show x

main = do
  let two = Fix (Just (Fix Nothing))
  print (two, two == two, Nest (Nest (Flat ((1, 2), (3, 4)))))
  print (fibs !! 80 :: Integer, fibs !! 10 :: Double, down 5, down 2.5)
  putStrLn (largest (Bag "bag") { items = "sack" } ++ tagged 2 True ++ next 1.5 ++ labelled "n" 1)
  putStrLn (printer (Printer (reverse . show)) (Just 12) ++ pretty "a b" ++ pretty [True, False])
  print (convert [[True], [False]], foldMap show (Two 1 2))
