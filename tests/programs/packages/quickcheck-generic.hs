{-# LANGUAGE DeriveGeneric #-}
-- Shrinking, and functions, from a derived Generic.
import GHC.Generics (Generic)
import Test.QuickCheck

data Tree a = Leaf | Node (Tree a) a (Tree a) deriving (Show, Generic)

instance Arbitrary a => Arbitrary (Tree a) where
  arbitrary = frequency [(3, pure Leaf), (1, Node <$> arbitrary <*> arbitrary <*> arbitrary)]
  shrink = genericShrink

data Shape = Dot | Box Bool Bool deriving (Show, Generic)

instance CoArbitrary Shape
instance Function Shape

main :: IO ()
main = do
  mapM_ print (shrink (Node (Node Leaf 1 Leaf) (2 :: Int) Leaf))
  result <- quickCheckWithResult stdArgs {chatty = False} (\(Fn f) -> f Dot || not (f (Box True False)))
  print (isSuccess result, map (take 1) (failingTestCase result))
