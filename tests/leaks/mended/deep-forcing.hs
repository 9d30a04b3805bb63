import Data.Bifunctor
import Data.List
main = print (foldl' (\p x -> bimap (+x) (+1) p) (0::Int,0::Int) [1..5000::Int])
