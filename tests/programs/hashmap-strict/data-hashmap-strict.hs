-- Data.HashMap.Strict, on seeded maps; what it evaluates.
import Hashing

main :: IO ()
main = hashing
