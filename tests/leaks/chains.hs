-- Lazy accumulators. Each function that ends in `Mended` is the one before it, after the remedy that it is given.
import Control.Monad (forM_)
import qualified Control.Monad.State as Lazy
import qualified Control.Monad.State.Strict as Strict
import Data.IORef
import Data.List (foldl', iterate', scanl')
import qualified Data.Map as Map
import qualified Data.Map.Strict as StrictMap

addIter, addIterMended :: Int -> Int -> Int
addIter a b = if b == 0 then a else addIter (a + 1) (b - 1)
addIterMended !a b = if b == 0 then a else addIterMended (a + 1) (b - 1)

walk, walkMended :: Int -> [Int] -> Int
walk a [] = a
walk a (x : xs) = walk (a `seq` a + 2 * x) xs
walkMended a [] = a
walkMended !a (x : xs) = walkMended (a + 2 * x) xs

tally, tallyMended :: (Int, Int) -> Int -> (Int, Int)
tally (e, o) x = if even x then (e + 1, o) else (e, o + 1)
tallyMended (!e, !o) x = if even x then (e + 1, o) else (e, o + 1)

squares, squaresMended :: Int -> Int
squares n = foldl (\s x -> s + x * x) 0 [1 .. n]
squaresMended n = foldl' (\s x -> s + x * x) 0 [1 .. n]

counter, counterMended :: Int -> IO Int
counter n = do
  ref <- newIORef 0
  forM_ [1 .. n] $ \x -> modifyIORef ref (+ x)
  readIORef ref
counterMended n = do
  ref <- newIORef 0
  forM_ [1 .. n] $ \x -> modifyIORef' ref (+ x)
  readIORef ref

stored, storedMended :: Int -> IO Int
stored n = newIORef 0 >>= \ref -> forM_ [1 .. n] (\x -> readIORef ref >>= \s -> writeIORef ref (s + x)) >> readIORef ref
storedMended n = newIORef 0 >>= \ref -> forM_ [1 .. n] (\x -> readIORef ref >>= \s -> writeIORef ref $! s + x) >> readIORef ref

histogram, histogramMended :: Int -> Map.Map Int Int
histogram n = foldl' (\m x -> Map.insertWith (+) (x `mod` 50) 1 m) Map.empty [1 .. n]
histogramMended n = foldl' (\m x -> StrictMap.insertWith (+) (x `mod` 50) 1 m) Map.empty [1 .. n]

orbit, orbitMended :: Int -> Int
orbit n = iterate (\x -> (3 * x + 1) `mod` 1009) 1 !! n
orbitMended n = iterate' (\x -> (3 * x + 1) `mod` 1009) 1 !! n

balance, balanceMended :: Int -> Int
balance n = last (scanl (+) 0 [1 .. n])
balanceMended n = last (scanl' (+) 0 [1 .. n])

data Range = Range {low :: Int, high :: Int} deriving (Show)
data StrictRange = StrictRange {strictLow :: !Int, strictHigh :: !Int} deriving (Show)

start :: Range
start = Range 0 0

startMended :: StrictRange
startMended = StrictRange 0 0

widen :: Range -> Int -> Range
widen r x = r {low = min (low r) x, high = max (high r) x}

widenMended :: StrictRange -> Int -> StrictRange
widenMended r x = r {strictLow = min (strictLow r) x, strictHigh = max (strictHigh r) x}

ticks, ticksMended :: Int -> Int
ticks n = Lazy.execState (forM_ [1 .. n] (\x -> Lazy.modify (+ x))) 0
ticksMended n = Strict.execState (forM_ [1 .. n] (\x -> Strict.modify' (+ x))) 0

power, powerMended :: Int -> Int
power n = go n 1
  where
    go 0 result = result
    go k result = let next = 3 * result `mod` 1009 in go (k - 1) next
powerMended n = go n 1
  where
    go 0 result = result
    go k result = let !next = 3 * result `mod` 1009 in go (k - 1) next

collect, collectMended :: [Int] -> Int -> [Int]
collect done 0 = done
collect done n = collect (done ++ [n]) (n - 1)
collectMended done 0 = reverse done
collectMended done n = collectMended (n : done) (n - 1)

-- The chain is never forced, so it never shows on the stack.
forgotten, forgottenMended :: Int -> Int -> Bool
forgotten calls n = if n == 0 then n > 0 && calls > 0 else forgotten (calls + 1) (n - 1)
forgottenMended !calls n = if n == 0 then n > 0 && calls > 0 else forgottenMended (calls + 1) (n - 1)
