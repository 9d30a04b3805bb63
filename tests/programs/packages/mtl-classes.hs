{-# LANGUAGE FlexibleContexts #-}
-- Each class of mtl through each transformer, lazy and strict.
import Control.Applicative
import Control.Exception (ErrorCall (..), evaluate, handle)
import Control.Monad.Cont
import Control.Monad.Except
import Control.Monad.Identity
import qualified Control.Monad.RWS.Lazy as LR
import qualified Control.Monad.RWS.Strict as SR
import Control.Monad.Reader
import Control.Monad.State
import qualified Control.Monad.State.Strict as SS
import Control.Monad.Trans.Maybe
import Control.Monad.Writer
import qualified Control.Monad.Writer.Strict as SW

type Inner = ReaderT Int (StateT Int (WriterT String (ExceptT String Identity)))

inner :: Inner a -> Either String ((a, Int), String)
inner m = runExcept (runWriterT (runStateT (runReaderT m 10) 1))

everything :: (MonadReader Int m, MonadState Int m, MonadWriter String m, MonadError String m) => m [Int]
everything = do
  xs <- sequenceA [ask, local (+ 1) (asks (* 2)), reader negate, get <* modify (+ 1), gets (* 3), state (\s -> (s, s * 2))]
  modify' (+ 5) *> tell "a"
  (x, heard) <- listen (writer (7, "b"))
  (_, n) <- listens length (censor reverse (tell "cd"))
  y <- pass (tell "e" >> return (8, (++ "!")))
  z <- (put 100 >> tell "lost" >> throwError "oops") `catchError` (return . length)
  w <- liftEither (Right 9)
  return (xs ++ [x, length heard, n, y, z, w])

escape :: (MonadCont m, MonadState Int m) => m Int
escape = callCC (\k -> modify (+ 1) >> k 5 >> put 0 >> return 6)

continued :: StateT Int (Cont (a, Int)) a -> (a, Int)
continued m = runCont (runStateT m 1) id

choices :: (MonadPlus m, MonadFail m) => m Int
choices = do
  Just x <- return Nothing <|> empty <|> return (Just 1) `mplus` return (Just 2)
  return x

ones :: MonadFix m => m [Int]
ones = take 2 <$> mfix (return . (1 :))

skip :: Monad m => m Int
skip = error "evaluated" >> return 1

-- Prints a value, or the first line of the error that it raises.
probe :: Show r => String -> r -> IO ()
probe name r = handle (\(ErrorCall message) -> say message) (evaluate (length (show r)) >> say (show r))
  where say text = putStrLn (name ++ ": " ++ takeWhile (/= '\n') text)

main :: IO ()
main = do
  probe "plain" $ inner everything
  probe "ReaderT" $ inner (runReaderT everything 20)
  probe "StateT" $ (inner (runStateT everything 2), inner (SS.runStateT everything 2))
  probe "WriterT" $ (inner (runWriterT everything), inner (SW.runWriterT everything))
  probe "RWST" $ (inner (LR.runRWST everything 20 2), inner (SR.runRWST everything 20 2))
  probe "ExceptT" $ inner (runExceptT everything)
  probe "MaybeT" $ inner (runMaybeT everything)
  probe "IdentityT" $ inner (runIdentityT everything)
  probe "ContT" $ inner (runContT (liftA2 (+) escape (local (+ 1) ask)) (\x -> asks (+ x)))
  probe "callCC" $ (continued escape, continued (SS.runStateT escape 3), continued (runReaderT escape ()), continued (runIdentityT escape))
  probe "callCC writing" $ (continued (runWriterT (tell "a" >> escape)), continued (SW.runWriterT (tell "a" >> escape)), continued (LR.runRWST (tell "a" >> escape) () 3))
  probe "callCC failing" $ (continued (runMaybeT escape), continued (runExceptT (escape `catchError` \() -> return 0)))
  probe "choice" $ (runStateT choices 'a' :: [(Int, Char)], SS.runStateT choices 'a' :: [(Int, Char)], runReaderT choices () :: [Int], runIdentityT choices :: [Int])
  probe "choice writing" $ (choices :: WriterT String [] Int, choices :: SW.WriterT String [] Int, LR.runRWST choices () () :: [(Int, (), String)])
  probe "choice failing" $ (choices :: MaybeT [] Int, choices :: ExceptT String [] Int, runExcept (throwError "a" <|> throwError "b" >> return ()))
  probe "mfix" $ (inner ones, inner (runMaybeT ones), SS.runState ones 'a', SW.runWriter ones :: ([Int], String), SR.runRWS ones () () :: ([Int], (), ()))
  probe "base instances" $ (local (+ 1) ask 1, catchError (throwError 'x') (Left . succ) :: Either Char (), catchError Nothing Just)
  probe "lazy" $ (evalState skip (), fst (runWriter skip :: (Int, String)), fst (LR.evalRWS skip () () :: (Int, ())), runReader skip ())
  probe "strict State" $ SS.evalState skip ()
  probe "strict Writer" $ fst (SW.runWriter skip :: (Int, String))
  probe "strict RWS" $ fst (SR.evalRWS skip () () :: (Int, ()))
  probe "traversals" $ (traverse Just (writer (1, "w") :: Writer String Int), sum (MaybeT [Just 1, Nothing]), sum (ExceptT [Left 'x', Right 2]), sum (IdentityT [3]))
