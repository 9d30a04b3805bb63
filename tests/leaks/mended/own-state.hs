newtype Counter a = Counter { run :: Int -> (a, Int) }

instance Functor Counter where
  fmap f m = m >>= return . f

instance Applicative Counter where
  pure a = Counter (\s -> (a, s))
  f <*> a = f >>= \g -> fmap g a

instance Monad Counter where
  m >>= k = Counter $ \s -> let (a, s') = run m s in run (k a) s'

bump :: Counter ()
bump = Counter (\s -> ((), s + 1))

main :: IO ()
main = print (snd (run (mapM_ (const bump) [1 .. 4000 :: Int]) 0))
