-- The instances of the functor, monoid and arrow classes, and the wrapper types.
import Control.Applicative
import Control.Arrow
import qualified Control.Category as C
import Control.Exception
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.ST
import qualified Data.Bifunctor as B
import Data.Foldable
import Data.Function
import Data.Functor.Compose
import Data.Functor.Const
import Data.Functor.Identity
import Data.List
import Data.List.NonEmpty (NonEmpty (..))
import Data.Monoid
import Data.Ord
import Data.Proxy
import Data.Semigroup (Arg (..), Max (..), Min (..), Semigroup (..), WrappedMonoid (..), cycle1, diff, mtimesDefault)
import qualified Data.Semigroup as S
import Data.Traversable
import Data.Void

failing :: a -> IO ()
failing x = try (evaluate x) >>= either (\(ErrorCall message) -> putStrLn message) (\_ -> putStrLn "no error")

-- An arrow with the fewest methods, to reach the defaults.
newtype Logged a b = Logged {runLogged :: a -> (String, b)}

instance C.Category Logged where
  id = Logged pure
  Logged g . Logged f = Logged (f >=> g)

instance Arrow Logged where
  arr f = Logged (pure . f)
  first (Logged f) = Logged (\(x, y) -> fmap (\x' -> (x', y)) (f x))

instance ArrowChoice Logged where left = leftApp
instance ArrowApply Logged where app = Logged (uncurry runLogged)

say :: String -> Logged Int Int
say word = Logged (\x -> (word, x + length word))

monoids :: IO ()
monoids = do
  print (foldMap Sum [1 .. 4], foldMap Product [1 .. 4], foldMap (All . even) [2, 3], foldMap (Any . even) [2, 3])
  print (foldMap (First . Just) "abc", foldMap (Last . Just) "abc", foldMap (Dual . (: [])) "abc")
  print (appEndo (foldMap (Endo . (:)) "abc") "!", appEndo (stimes 3 (Endo (* 2))) 1, appEndo (diff "a") "b")
  print (foldMap Alt [Nothing, Just 1, Just 2], foldMap Ap [Just "a", Just "b"], Ap [1, 2] * Ap [10, 20] - 1)
  print (Sum 2 * 3 - 1, Sum 1 >>= \x -> Sum (x + 1), (+) <$> Product 2 <*> Product 3, traverse (\x -> [x, x]) (Dual 1))
  print (minBound :: All, maxBound :: Sum Int, First (Just 1) >>= \x -> pure (x + 1), length (Last Nothing))
  print (read "Sum {getSum = -3}" :: Sum Int, read "(First {getFirst = Just 1})" :: First Int, Just (Any True))
  print (mempty :: ([Int], Sum Int, Ordering, (), Maybe String), ("a", LT, Just "x") <> ("b", GT, Nothing))
  print ((show <> const "!" <> mempty) 1, Left 1 <> Right 2 <> Right 3, mconcat [EQ, GT, LT], (1 :| [2]) <> (3 :| []))
  print (stimes 3 "ab", stimes 0 "ab", stimes 5 (Sum 2), stimes 5 (Product 2), stimes 0 (Just "a"), stimes 3 (1 :| [2]))
  print (stimes 2 ("a", Dual "bc"), stimes 0 GT, mtimesDefault 0 "a", mtimesDefault 6 "a", take 5 (cycle1 "ab"))
  print (sconcat (Min 3 :| [Min 1, Min 2]), Max 1 <> Max 2, S.First 1 <> S.First 2, S.Last 1 <> S.Last 2, mempty :: Max Bool)
  print (Min (Arg 1 'a') <> Min (Arg 1 'b'), Max (Arg 1 'a') <> Max (Arg 1 'b'), B.bimap succ succ (Arg 1 'a'), sum (Arg 1 2))
  print ([Min 1 .. Min 3], succ (S.Last 'a'), Max 2 + 1, WrapMonoid "a" <> mempty, Min 1 >>= \x -> pure (x + 1))
  mapM_ failing [stimes (-1) "a" `seq` (), stimes 0 (1 :| []) `seq` (), stimes (-1) (Just "a") `seq` (), stimes 0 (Min 1) `seq` ()]

wrappers :: IO ()
wrappers = do
  print (Down 3, Just (Down (-3)), read "Down 4" :: Down Int, Down 1 + 2, minBound :: Down Bool, getDown (Down 'a'))
  print (compare (Down 1) (Down 2), max (Down 1) (Down 2), Down "a" <> Down "b", fmap succ (Down 1), Down 1 / Down 4)
  print (Identity 3 * 2, Just (Identity (-1)), read " ( Identity 'x' ) " :: Identity Char, [Identity 1 ..  3], sum (Identity 4))
  print (Const 1 :: Const Int (), Const "a" <*> Const "b" :: Const String (), read "Const 2" :: Const Int (), length (Const 1))
  print (Compose [Just 1, Nothing], (+) <$> Compose [Just 1] <*> Compose [Just 2, Nothing], Compose [Just 1] < Compose [Just 2])
  print (traverse (\x -> [x, -x]) (Compose [Just 1]), Compose (Just [1]) <|> empty, read "Compose [Just 1]" :: Compose [] Maybe Int)
  print (Proxy :: Proxy Int, (Proxy :: Proxy Maybe) == undefined, length Proxy, [minBound ..] :: [Proxy ()], 1 `asProxyTypeOf` [2.5])
  print (either absurd id (Right 1 :: Either Void Int), vacuous [] :: [Int], reads "x" :: [(Void, String)])
  print (ZipList [1, 2] <|> ZipList [7, 8, 9], liftA2 (+) (pure 1) (ZipList [1, 2]), read "ZipList {getZipList = [1]}" :: ZipList Int)
  print (unwrapMonad ((+) <$> WrapMonad [1, 2] <*> WrapMonad [10] <|> pure 0), unwrapArrow ((+) <$> WrapArrow succ <*> pure 5) 1)
  print (read "1 :| [2]" :: NonEmpty Int, Just (-1 :| []), read "[Left 1,Right True]" :: [Either Int Bool], [False ..])

monads :: IO ()
monads = do
  print (("a", 1) >>= \x -> ("b", x + 1), ("a", "b", succ) <*> ("c", "d", 1), fmap succ (1, 2, 3, 4), pure 1 :: (String, (), (), Int))
  print (liftM4 (,,,) [1] [2] [3, 4] [5], liftM5 (,,,,) (Just 1) (Just 2) (Just 3) (Just 4) (Just 5))
  print (fmap (take 3) (mfix (\xs -> Just (1 : xs))), map (take 3) (mfix (\xs -> [1 : xs, 2 : xs])), take 3 (mfix (\xs r -> r : xs) 7))
  print (fmap (take 2) (mfix (\xs -> Right ('a' : xs)) :: Either () String), take 2 (runIdentity (mfix (Identity . (1 :)))))
  print (fmap (take 2) (mfix (\xs -> (1 : xs) :| [2 : xs])), take 2 (runST (mfix (\xs -> return (0 : xs)))))
  mfix (\xs -> putStrLn "once" >> return (1 : map (* 2) xs)) >>= liftIO . print . take 4
  print (B.bimap succ pred (1, 2, 3), B.first succ (1, 2, 3, 4), B.second succ (Left 1 :: Either Int Int), B.first succ (Const 1))
  print (fst (B.first (const 1) undefined), fst (first (const 1) undefined), uncurry (\_ _ -> 1) undefined, until (> 9) (* 2) 1)
  print (foldMapDefault show (Just 1), fmapDefault succ [1, 2], mapAccumR (\s x -> (s + x, s)) 0 (1 :| [2, 3]))

arrows :: IO ()
arrows = do
  print (runLogged (say "a" *** say "bc") (0, 0), runLogged (say "a" &&& say "bc") 0, runLogged (second (say "a")) (0, 0))
  print (map (runLogged (say "a" +++ say "bc")) [Left 0, Right 0], map (runLogged (say "a" ||| say "bc")) [Left 0, Right 0])
  print (runLogged (succ ^>> say "a" >>^ (* 2)) 1, runLogged ((* 2) ^<< say "a" <<^ succ) 1, runLogged returnA 1)
  print (loop (\(x, xs) -> (take 3 xs, x : xs)) 1, runKleisli (loop (Kleisli (\(x, xs) -> Just (take 2 xs, x : xs)))) 1)
  print (runKleisli (Kleisli (replicate 2) <+> arr succ <+> zeroArrow) 1, runKleisli (Kleisli (replicate 2) *** arr succ) (1, 2))
  print (runKleisli ((+) <$> Kleisli Just <*> (empty <|> pure 2)) 1, runKleisli (left (Kleisli Just)) (Right 1 :: Either () Int))
  print (case ArrowMonad (const 1) >>= \x -> pure (x + 1) of ArrowMonad f -> f (), app (succ, 1))

wideZips :: IO ()
wideZips = do
  print (zip4 [1, 2] "ab" [3 ..] "c", zip5 [1] [2] [3] [4] [5], zip6 [1] [2] [3] [4] [5] [6], zip7 [1] [2] [3] [4] [5] [6] [7])
  print (unzip4 [(1, 2, 3, 4)], unzip5 [(1, 2, 3, 4, 5)], unzip6 [(1, 2, 3, 4, 5, 6)], unzip7 [(1, 2, 3, 4, 5, 6, 7)])

main :: IO ()
main = monoids >> wrappers >> monads >> arrows >> wideZips
