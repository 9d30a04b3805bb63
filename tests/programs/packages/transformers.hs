-- The functions of the transformers themselves, without the classes of mtl.
import Control.Exception (ErrorCall (..), evaluate, handle)
import Control.Monad.IO.Class
import Control.Monad.Trans.Class
import Control.Monad.Trans.Cont
import Control.Monad.Trans.Except
import Control.Monad.Trans.Maybe
import qualified Control.Monad.Trans.RWS as X
import Control.Monad.Trans.Reader
import Control.Monad.Trans.State
import Control.Monad.Trans.Writer
import System.IO.Unsafe (unsafePerformIO)

counter :: Monad m => StateT Int m Int
counter = modify (+ 1) >> modify' (* 2) >> gets negate >>= \x -> get >>= put . (+ 1) >> state (\s -> (x, s))

logger :: Monad m => WriterT String m Int
logger = censor reverse (tell "ab") >> pass (writer (((), tail), "cd")) >> listen (tell "e") >> snd <$> listens length (tell "f")

mixed :: Monad m => X.RWST Int String Int m Int
mixed = do
  xs <- sequence [X.ask, X.local (+ 1) (X.asks negate), X.reader (* 2), X.get, X.gets (* 3), X.state (\s -> (s, s + 1))]
  X.modify (* 2) >> X.censor reverse (X.tell "ab") >> X.pass (X.writer (((), tail), "cd"))
  (_, n) <- X.listens length (X.listen (X.tell "e"))
  return (sum xs + n)

-- Prints a value, or the first line of the error that it raises.
probe :: Show r => String -> r -> IO ()
probe name r = handle (\(ErrorCall message) -> say message) (evaluate (length (show r)) >> say (show r))
  where say text = putStrLn (name ++ ": " ++ takeWhile (/= '\n') text)

main :: IO ()
main = do
  probe "State" $ (runState counter 1, evalState counter 1, execState counter 1, evalStateT counter 1 :: [Int], execStateT counter 1 :: [Int])
  probe "mapState" $ (runState (mapState (\(x, s) -> (s, x)) (withState (+ 1) counter)) 1, runStateT (mapStateT reverse (withStateT negate (lift "ab"))) 1)
  probe "Reader" $ (runReader (mapReader show (withReader length (local (+ 1) ask))) "ab", runReaderT (mapReaderT reverse (withReaderT fst (lift "a" >> asks succ >> reader pred))) (1, 2))
  probe "Writer" $ (runWriter logger, execWriter logger, execWriterT logger :: [String], runWriter (mapWriter (\(x, w) -> (w, [x])) logger), runWriterT (mapWriterT (take 1) logger))
  probe "RWS" $ (X.runRWS mixed 1 2, X.evalRWS mixed 1 2, X.execRWS mixed 1 2, X.evalRWST mixed 1 2 :: [(Int, String)], X.execRWST (X.put 0) 1 2 :: [(Int, ())])
  probe "mapRWS" $ X.runRWS (X.mapRWS (\(x, s, w) -> (s, x, w)) (X.withRWS (\r s -> (s, r)) mixed) >> X.rws (\r s -> (r, s, "z"))) 1 2
  probe "Except" $ (runExcept (withExcept length (throwE "ab" >> return ())), runExcept (mapExcept (either Right Left) (except (Right 1 :: Either () Int))), runExceptT (catchE (throwE 'a') (\e -> lift [e, e])) :: [Either () Char])
  probe "MaybeT" $ (runExceptT (maybeToExceptT "none" (MaybeT [Nothing, Just 1])), runMaybeT (mapMaybeT reverse (exceptToMaybeT (ExceptT [Left 'x', Right 1]))))
  probe "Cont" $ (evalCont (reset ((+ 1) <$> shift (\k -> return (k (k 5))))), runCont (mapCont (* 2) (withCont (. succ) (cont ($ 3)))) id, evalCont (callCC (\k -> k 1 >> return 2)))
  probe "ContT" $ evalContT (resetT (shiftT (\k -> lift (k 1 ++ k 2)) >>= \x -> mapContT reverse (withContT (. negate) (lift [x, 10 * x]))))
  probe "liftIO" $ unsafePerformIO (runMaybeT (runExceptT (runWriterT (runStateT (runReaderT (liftIO (return 'x') <* lift (lift (tell "w"))) ()) ())) :: MaybeT IO (Either () ((Char, ()), String))))
