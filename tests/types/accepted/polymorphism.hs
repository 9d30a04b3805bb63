import Control.Monad.ST
import Data.STRef
total :: Num a => [a] -> a
total xs = runST $ do
  ref <- newSTRef 0
  let add x = modifySTRef ref (+ x)
  mapM_ add xs
  readSTRef ref
-- ===
import Control.Monad
import Data.Array.ST
import Data.Array.Unboxed
sieve :: Int -> UArray Int Bool
sieve n = runSTUArray $ do
  marks <- newArray (2, n) True
  let strike i = forM_ [2 * i, 3 * i .. n] $ \j -> writeArray marks j False
  mapM_ strike [2 .. n]
  return marks
-- ===
type Lens s a = forall f. Functor f => (a -> f a) -> s -> f s
at :: Int -> Lens [a] a
at n f xs = fmap (\x -> take n xs ++ x : drop (n + 1) xs) (f (xs !! n))
both :: Int -> Lens [[a]] a
both n = at n . at n
-- ===
newtype Church = Church { run :: forall a. (a -> a) -> a -> a }
next (Church n) = Church (\s -> s . n s)
zero = Church { run = \_ z -> z }
again c = c { run = \s -> run c s }
pair = \(f :: forall a. a -> a) -> (f 1, f 'c')
-- ===
{-# LANGUAGE GADTs #-}
data Equal a b where Refl :: Equal a a
cast :: Equal a b -> a -> b
cast Refl x = x
chain :: Equal a b -> Equal b c -> Equal a c
chain Refl Refl = Refl
inner :: Equal [a] [b] -> Equal a b
inner Refl = Refl
-- ===
{-# LANGUAGE GADTs #-}
data Ty a where
  I :: Ty Int
  B :: Ty Bool
  P :: Ty a -> Ty b -> Ty (a, b)
zero :: Ty a -> Maybe a
zero t = Just $ case t of
  I -> 0
  B -> False
  P a b -> let Just x = zero a; Just y = zero b in (x, y)
render :: Ty a -> a -> String
render I n = show (n + 1)
render B b = show b
render (P s t) (x, y) = render s x ++ render t y
data Some where Some :: Ty a -> a -> Some
shown somes = [render t x | Some t x <- somes]
printed :: IO Some -> IO ()
printed get = do { Some t x <- get; let { s = render t x }; putStrLn s }
-- ===
{-# LANGUAGE GADTs #-}
data Set a where Set :: Ord a => { items :: [a] } -> Set a
member :: a -> Set a -> Bool
member x (Set xs) = x `elem` xs
same :: (a ~ Int) => a -> Int
same x = x + 1
-- ===
data Shape = forall s. Show s => Shape { name :: String, body :: s }
rename s = s { name = "new" }
describe Shape { body = b } = show b
-- ===
{-# LANGUAGE AllowAmbiguousTypes #-}
class Sized a where size :: Int
instance Sized Bool where size = 1
instance (Sized a, Sized b) => Sized (a, b) where size = size @a + size @b
twice :: forall a. Sized a => Int
twice = 2 * size @a
n = twice @(Bool, Bool)
-- ===
import Control.Exception
data Stop = Stop deriving Show
instance Exception Stop
main = throwIO Stop `catch` \(e :: SomeException) -> print e
-- ===
data Poly a = A { f :: forall b. b -> a } | B { f :: forall c. c -> a }
isEmpty :: (forall a. [a]) -> Bool
isEmpty [] = True
isEmpty _ = False
