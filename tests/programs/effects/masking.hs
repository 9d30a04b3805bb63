-- The masking state inside each combinator, and after it.
import Control.Exception
import Control.Monad

state :: String -> IO ()
state place = getMaskingState >>= \now -> putStrLn (place ++ ": " ++ show now)

recovering :: IO () -> IO ()
recovering action = action `catch` \(ErrorCall _) -> state "handler"

main :: IO ()
main = do
  forM_ [id, mask_, uninterruptibleMask_] $ \around -> around $ do
    state "outside"
    mask (\restore -> state "mask" >> restore (state "restored") >> interruptible (state "interruptible"))
    uninterruptibleMask (\restore -> state "uninterruptible" >> restore (state "restored") >> mask_ (state "mask_"))
    bracket (state "acquire") (\_ -> state "release") (\_ -> state "use")
    bracket_ (state "before") (state "after") (state "between")
    recovering (bracketOnError (state "acquire") (\_ -> state "release") (\_ -> state "use" >> error "no"))
    recovering (uninterruptibleMask_ (error "no") `finally` state "finally")
    _ <- try (mask_ (evaluate (error "no"))) :: IO (Either ErrorCall ())
    state "at the end"
  -- Hot code keeps the state too.
  states <- forM [1 .. 3000 :: Int] $ \n ->
    (when (odd n) (throwIO Overflow) >> getMaskingState) `catch` \e -> const getMaskingState (e :: ArithException)
  print (length (filter (== Unmasked) states))
