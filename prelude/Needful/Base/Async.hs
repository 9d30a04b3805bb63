-- | Asynchronous exceptions, and masking them.
module Needful.Base.Async where

data SomeAsyncException = forall e. Exception e => SomeAsyncException e

instance Show SomeAsyncException where
  showsPrec p (SomeAsyncException e) = showsPrec p e

instance Exception SomeAsyncException where
  displayException (SomeAsyncException e) = displayException e

asyncExceptionToException :: Exception e => e -> SomeException
asyncExceptionToException e = toException (SomeAsyncException e)

asyncExceptionFromException :: Exception e => SomeException -> Maybe e
asyncExceptionFromException e = fromException e >>= \(SomeAsyncException inner) -> cast inner

data AsyncException = StackOverflow | HeapOverflow | ThreadKilled | UserInterrupt
  deriving (Eq, Ord)

instance Show AsyncException where
  show StackOverflow = "stack overflow"
  show HeapOverflow = "heap overflow"
  show ThreadKilled = "thread killed"
  show UserInterrupt = "user interrupt"

instance Exception AsyncException where
  toException e = asyncExceptionToException e
  fromException e = asyncExceptionFromException e

-- | What the engines throw for Ctrl-C.
userInterrupt :: SomeException
userInterrupt = toException UserInterrupt

-- A masking state is the position of its constructor in @MaskingState@: 0 is unmasked, 1 interruptible and 2
-- uninterruptible. When an exception is caught, the engine goes back to the state of the 'catch'.

-- | Runs an action in the given state. If that is no change, the action is a tail call.
withMasking :: Int -> IO a -> IO a
withMasking state action = primMaskingGet () >>= \outer ->
  if state == outer then action else primMaskingSet state >> action >>= \x -> primMaskingSet outer >> return x

-- | Runs an action masked at least so strongly, and tells it the state outside.
masked :: Int -> (Int -> IO a) -> IO a
masked least use = primMaskingGet () >>= \outer -> withMasking (max least outer) (whenRun use outer)
