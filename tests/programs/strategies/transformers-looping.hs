{-# LANGUAGE FlexibleContexts #-}
-- Loops in each transformer, some of which end only by failing or escaping, under each strategy.
import Control.Monad.Cont
import Control.Monad.Except
import qualified Control.Monad.RWS.Strict as RWS
import Control.Monad.Reader
import qualified Control.Monad.State as Lazy
import Control.Monad.State.Strict
import Control.Monad.Trans.Maybe
import qualified Control.Monad.Writer as Lazy
import qualified Control.Monad.Writer.Strict as Strict

countTo :: (MonadState Int m, MonadError String m) => Int -> m ()
countTo limit = forever $ do
  n <- get
  when (n >= limit) (throwError ("stopped at " ++ show n))
  modify' (+ 1)

main :: IO ()
main = do
  print (runState (mapM (\x -> modify' (+ x) >> get) [1 .. 32]) 0)
  print (Lazy.runState (mapM (\x -> Lazy.modify (+ x) >> Lazy.get) [1 .. 4]) 0)
  print (runState (runExceptT (countTo 32)) 0, runExcept (runStateT (runReaderT (countTo 32) ()) 0))
  print (runState (runMaybeT (forever (get >>= guard . (< 32) >> modify' (+ 1)))) 0 :: (Maybe (), Int))
  print (Strict.runWriter (forM_ [1 .. 32] (Strict.tell . show)), Lazy.runWriter (forM_ [1 .. 4] (Lazy.tell . show)))
  print (RWS.runRWS (replicateM_ 32 (ask >>= \r -> modify' (+ r) >> RWS.tell ".")) 2 0)
  print (runReader (mapM (\x -> local (+ x) ask) [1 .. 32]) 1)
  print (runCont (callCC (\exit -> forM_ [1 .. 32] (\x -> when (x > 20) (exit x)) >> return 0)) id)
  evalStateT (replicateM_ 2 (modify' (* 2) >> get >>= liftIO . print)) 1
