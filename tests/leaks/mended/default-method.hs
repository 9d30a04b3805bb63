import Control.Monad

newtype App a = App { runApp :: IO a }

instance Functor App where fmap = liftM

instance Applicative App where
  pure  = App . return
  (<*>) = ap

instance Monad App where
  App m >>= k = App (m >>= runApp . k)

main :: IO ()
main = runApp (replicateM_ 4000 (App (return ()))) >> putStrLn "done"
