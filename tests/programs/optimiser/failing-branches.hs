-- However a branch fails, it protects the bindings that only the other branches need.
{-# LANGUAGE BangPatterns #-}
import Control.Exception
import Control.Monad
import Data.Array
import Data.IORef
import Data.List
import qualified Data.Map as Map

-- Never ends for a number below 1.
steps :: Int -> Int -> Int
steps k 1 = k
steps k n = steps (k + 1) (if even n then n `div` 2 else 3 * n + 1)

-- Recursive, so that it is not inlined.
check :: Int -> Int
check n | n < 1 = error "check" | n > 1000 = 1 + check (n - 1000) | otherwise = n

guarded, thrown, unmatched, called, divided, indexed, headed, looked, asserted, bound, joined :: Int -> Int
guarded n | n < 1 = error "guard" | s > 5 = s | otherwise = s + 1 where s = steps 0 n
thrown n | n < 1 = throw Overflow | s > 5 = s | otherwise = s + 1 where s = 100 `div` n
unmatched n | n >= 1 = if s > 5 then s else s + 1 where s = steps 0 n
called n = if check n > 2 then s else s + 1 where s = steps 0 n
divided n = if 100 `div` n > 2 then s else s + 1 where s = steps 0 n
indexed n = if listArray (1, 9) [1 :: Int ..] ! n > 2 then s else s + 1 where s = steps 0 n
headed n = if head [1 .. n] > 2 then s else s + 1 where s = steps 0 n
looked n = if Map.fromList (zip [1 ..  9] "abcdefghi") Map.! n > 'b' then s else s + 1 where s = steps 0 n
asserted n = assert (n > 0) (if s > 5 then s else s + 1) where s = steps 0 n
bound n = if m > 2 then s + m else s - m where { s = steps 0 n; m = check n }
joined n = (if n < 1 then undefined else n) `seq` if s > 5 then s else s + 1 where s = steps 0 n

unknown :: (Int -> Int) -> Int -> Int
unknown f n = if f n > 2 then s else s + 1 where s = steps 0 n

field :: (Int, Int) -> Int
field (m, n) = if m > 2 then s else s + 1 where s = steps 0 n

-- Arguments, which each of these needs unless it fails first.
argument, backwards, looping, ping, pong :: Int -> Int -> Int
argument s n | n < 1 = error "argument" | n > 5 = 1 + argument s (n - 1) | otherwise = s
backwards s n = if n > 5 then 1 + backwards s (n - 1) else s
looping s n | n < 0 = error "looping" | n == 1 = s | otherwise = looping (s + steps 0 n) (n - 1)
ping s n = if n > 5 then 1 + pong s (n - 1) + pong s 0 else s
pong s n = if n > 7 then 2 + ping s (n - 1) + ping s 0 else s

oneBranch :: Bool -> Int -> Int -> Int
oneBranch c s k = if c then k + s else s

ordered :: Int -> Int
ordered n = go (steps 0 n) (check n)
  where go s k = if k > 3 then go (s + 1) (k - 1) else s

-- The last index is the first to be looked up.
lastFirst :: Int -> Int
lastFirst n = go 0 0
  where go total i = if i == 3 then total else go (at (n + i - 3) + total) (i + 1)
        at i = if i < -1 then error (show i) else i

action :: IORef Int -> Int -> IO Int
action seen n = do
  modifyIORef seen (+ 1)
  when (n < 1) (ioError (userError "action"))
  return $! if s > 5 then s else s + 1
  where s = steps 0 n

pures :: [(String, Int -> Int)]
pures =
  [ ("guarded", guarded), ("thrown", thrown), ("unmatched", unmatched), ("called", called), ("divided", divided)
  , ("indexed", indexed), ("headed", headed), ("looked", looked), ("asserted", asserted), ("bound", bound)
  , ("joined", joined), ("unknown", unknown check), ("field", \n -> field (check n, n))
  , ("argument", \n -> argument (steps 0 n) n), ("backwards", \n -> backwards (steps 0 n) (check n))
  , ("looping", looping 0), ("ping", \n -> ping (steps 0 n) (check n)), ("pong", \n -> pong (steps 0 n) (check n))
  , ("oneBranch", \n -> oneBranch (n < 4) (steps 0 n) (check n)), ("ordered", ordered), ("lastFirst", lastFirst)
  , ("folded", \n -> foldl (\total x -> total + steps 0 x) 0 (n : [x | x <- [1, 2], check n > 0]))
  ]

outcome :: IO Int -> IO (Either String Int)
outcome run = (Right <$> run) `catches`
  [ Handler (\(ErrorCall text) -> return (Left (if ':' `elem` text || '.' `elem` text then "library" else text)))
  , Handler (\(PatternMatchFail _) -> return (Left "no match"))
  , Handler (\(AssertionFailed _) -> return (Left "assertion"))
  , Handler (\problem -> return (Left (show (problem :: SomeException))))
  ]

main :: IO ()
main = do
  seen <- newIORef 0
  forM_ (("action", action seen) : [(name, evaluate . f) | (name, f) <- pures]) $ \(name, run) -> do
    outcomes <- forM [1 .. 2100] $ \i -> outcome (run (i `mod` 3))
    print (name, nub outcomes)
  readIORef seen >>= print
