-- The functions of Data.Map.Strict that store values, on seeded maps, and what they evaluate.
import Storing
import StoringInOrder

main :: IO ()
main = do
  storing
  storingInOrder
