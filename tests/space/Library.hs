-- The scope of the expressions in library.txt.
module Library where

import Control.Applicative
import Control.Monad
import Data.Either
import Data.Foldable
import Data.IORef
import Data.List
import qualified Data.List.NonEmpty as N
import Data.Maybe
import Data.Monoid
import Data.Ord

n :: Int
n = 5000

-- These are functions, so that nothing shares the lists.
upTo, shuffled :: Int -> [Int]
upTo k = [1 .. k]
shuffled k = map (\x -> x * 7919 `mod` 10007) [1 .. k]

text :: Int -> String
text k = take k (cycle "to be\nor not\n")

-- Each uses the first half of a lazy pair and then the second.
both :: ([a], [b]) -> Int
both (xs, ys) = let k = length xs in k `seq` k + length ys

firstOnly :: ([a], b) -> Int
firstOnly (xs, _) = length xs

total :: [[a]] -> Int
total xss = sum (map length xss)

nothing :: a -> IO ()
nothing _ = return ()

countDown :: IO (Either IOError ())
countDown = do
  left <- newIORef n
  fmap Right (forever (modifyIORef' left pred >> readIORef left >>= \k -> guard (k > 0))) <|> return (Right ())
