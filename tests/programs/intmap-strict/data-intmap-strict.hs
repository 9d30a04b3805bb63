-- The functions of Data.IntMap.Strict that store values, on seeded maps, and what they evaluate.
import Storing

main :: IO ()
main = storing
