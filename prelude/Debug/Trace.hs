-- | Messages on standard error, written each time that an expression is evaluated.
module Debug.Trace
  ( trace, traceId, traceShow, traceShowId, traceWith, traceShowWith, traceStack, traceIO, traceM, traceShowM
  , putTraceMsg
  , traceEvent, traceEventWith, traceEventIO, traceMarker, traceMarkerIO, flushEventLog
  ) where

import Needful.Base

traceIO, putTraceMsg :: String -> IO ()
traceIO message = primEvaluate (evaluatedText (message ++ "\n")) >>= hPutStr stderr
putTraceMsg message = traceIO message

trace, traceStack :: String -> a -> a
trace message x = primPerform (traceIO message >> return x)
traceStack message x = trace message x

traceId :: String -> String
traceId message = trace message message

traceShow :: Show a => a -> b -> b
traceShow shown x = trace (show shown) x

traceShowId :: Show a => a -> a
traceShowId x = trace (show x) x

traceWith :: (a -> String) -> a -> a
traceWith f x = trace (f x) x

traceShowWith :: Show b => (a -> b) -> a -> a
traceShowWith f x = traceShow (f x) x

traceM :: Applicative f => String -> f ()
traceM message = trace message (pure ())

traceShowM :: (Show a, Applicative f) => a -> f ()
traceShowM x = traceM (show x)

-- There is no event log, so these do what they do in GHC when it is off.

traceEvent, traceMarker :: String -> a -> a
traceEvent _ x = x
traceMarker _ x = x

traceEventWith :: (a -> String) -> a -> a
traceEventWith _ x = x

traceEventIO, traceMarkerIO :: String -> IO ()
traceEventIO _ = return ()
traceMarkerIO _ = return ()

flushEventLog :: IO ()
flushEventLog = return ()
