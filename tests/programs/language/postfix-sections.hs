{-# LANGUAGE PostfixOperators #-}
import Data.List (genericLength)

newtype Adder = Adder (Int -> Int)

(!) :: Int -> Int
(!) n = product [1 .. n]

(%) :: Fractional a => a -> a
(%) x = x / 100

(?) :: Show a => a -> IO ()
(?) = print

(+?) :: Int -> Adder
(+?) n = Adder (n +)

data Marked a = (:!) a deriving Show

apply f x = (x `f`)

main = do
  print (4 !)
  print ((3 !) !)
  print ((50 %) + (25 %))
  ((1 + 2 :: Int) `negate`) `seq` ("abc" ?)
  print (case (1 +?) of Adder f -> f 2)
  print (True :!)
  print ("abc" `genericLength`)
  print (apply not True, apply (-) 5 3)
  print (sum [(n !) `mod` 7 + ((n `mod` 5) !) | n <- concat (replicate 3000 [1 .. 10])])
