{-# LANGUAGE ScopedTypeVariables, ExistentialQuantification, TypeOperators #-}
-- Hierarchies of exceptions, the library's own, and types as values.
import Control.Applicative
import Control.Exception
import Control.Monad.ST
import Data.IORef
import Data.STRef
import Data.Typeable
import System.Environment
import System.Exit
import System.IO
import System.IO.Error
import System.IO.Unsafe

data AppError = forall e. Exception e => AppError e
instance Show AppError where show (AppError e) = "app: " ++ show e
instance Exception AppError

data Timeout = Timeout deriving Show
instance Exception Timeout where
  toException = toException . AppError
  fromException e = fromException e >>= \(AppError inner) -> cast inner

report :: Show a => IO a -> IO ()
report action = try (action >>= evaluate) >>= putStrLn . either (\(e :: SomeException) -> takeWhile (/= '\n') (show e)) show

main :: IO ()
main = do
  throwIO Timeout `catch` \(e :: AppError) -> print e
  throwIO Timeout `catch` \Timeout -> putStrLn "timeout"
  throwIO StackOverflow `catch` \(e :: SomeAsyncException) -> print e
  report (return (mapException (\DivideByZero -> Overflow) (1 `div` 0)))
  report (return (assert False ()))
  report (return (toEnum (-1) :: Char))
  report (return (toEnum 2 :: Bool)) >> report (return (succ GT)) >> report (return ([GT, EQ ..], [False ..]))
  report (bracketOnError (return 1) print (\_ -> fail "x") <|> return 2)
  report (exitWith (ExitFailure 0) :: IO ())
  report (readIO "1 2" :: IO Int)
  report (getEnv "NEEDFUL_TEST_UNSET")
  report (setEnv "NEEDFUL_TEST" "x" >> lookupEnv "NEEDFUL_TEST" <* unsetEnv "NEEDFUL_TEST") >> report (lookupEnv "NEEDFUL_TEST")
  report (withArgs ["a", "b c"] (withProgName "p" ((,) <$> getProgName <*> getArgs))) >> report getArgs
  report (modifyIOError (`ioeSetFileName` "f") (ioError (mkIOError fullErrorType "here" Nothing Nothing)) :: IO ())
  report (take 3 <$> fixIO (\xs -> return (1 : xs)))
  report (fixIO (\x -> evaluate (x + 1)))
  print (take 3 (runST (fixST (\xs -> newSTRef (0 : xs) >>= readSTRef))))
  ref <- newIORef 0
  later <- unsafeInterleaveIO (atomicModifyIORef' ref (\n -> (n + 1, n)))
  writeIORef ref 5 >> print (later + later, ref == ref) >> readIORef ref >>= print
  putStrLn ("partly " ++ show (1 `div` 0)) `catch` \(e :: ArithException) -> print e
  print [typeOf "a", typeOf (1 :: Int, ()), typeOf (Just [Left 'a' :: Either Char (Maybe Bool)]), typeOf (map not), typeOf Timeout]
  print (cast 'a' :: Maybe Int, cast 'a' :: Maybe Char, typeRep (Proxy :: Proxy Maybe), eqT :: Maybe (Int :~: Int))
  die "on standard error"
