-- | What can be the body of an item, and how it can end.
module Needful.Hspec.Example where

import Control.Exception
import Data.IORef
import Data.List (intercalate)
import GHC.Stack
import Needful.Attempt
import Needful.QuickCheck.Combinators
import Needful.QuickCheck.Property hiding (Verdict (..))
import Needful.QuickCheck.Run
import Test.HUnit.Lang (FailureReason (..), HUnitFailure (..), formatFailureReason)

type ActionWith a = a -> IO ()

data Outcome
  = -- | With what QuickCheck said.
    Succeeded String
  | Pending (Maybe String)
  | -- | Whether an exception is to blame, the place, the message, and the lines of a property's counterexample.
    Unmet Bool (Maybe SrcLoc) String [String]

newtype PendingException = PendingException (Maybe String)
  deriving (Show)

instance Exception PendingException

-- | An example takes an argument of type @a@, which the hooks around it provide.
class Example e a | e -> a where
  runExample :: e -> Args -> (ActionWith a -> IO ()) -> IO Outcome

instance Example (IO ()) () where runExample action = runExample (\() -> action)
instance Example Bool () where runExample holds = runExample (\() -> holds)
instance Example Property () where runExample p = runExample (\() -> p)

instance Example (a -> IO ()) a where
  runExample action _ hooks = Succeeded "" <$ hooks action

instance Example (a -> Bool) a where
  runExample holds = runExample (\x -> if holds x then pure () else throwIO (HUnitFailure Nothing (Reason "")) :: IO ())

-- | The hooks run around each test of the property.
instance Example (a -> Property) a where
  runExample p args hooks = fmap (ofResult . fst) $ check args {chatty = False} $ MkProperty $ \seed size said -> do
    trial <- judge Discard seed size said >>= newIORef
    hooks (\x -> judge (p x) seed size said >>= writeIORef trial)
    readIORef trial

instance Testable (IO ()) where
  property action = ioProperty action

ofException :: SomeException -> Outcome
ofException e
  | Just (PendingException why) <- fromException e = Pending why
  | Just (HUnitFailure place why) <- fromException e = Unmet False place (formatFailureReason why) []
  | otherwise = Unmet True Nothing ("uncaught exception: " ++ typeOfException e ++ "\n" ++ show e) []

ofResult :: Result -> Outcome
ofResult Success {output} = Succeeded output
ofResult GaveUp {..} = Unmet False Nothing ("Gave up after " ++ counted numTests "test" ++ "; " ++ show numDiscarded ++ " discarded!") []
ofResult NoExpectedFailure {..} = Unmet False Nothing ("Passed " ++ counted numTests "test" ++ " (expected failure).") []
ofResult Failure {..} = case fmap ofException theException of
  Nothing -> unmet False Nothing ((reason ++ " " ++ effort ++ ":") : indented)
  Just (Unmet False place why _) -> unmet False place (("Falsifiable " ++ effort ++ ":") : indented ++ [why])
  Just (Unmet True place why _) -> unmet True place (why : effort : indented)
  Just other -> other
  where
    effort :: String
    effort = testsAndShrinks numTests numShrinks
    indented :: [String]
    indented = map ("  " ++) (concatMap lines failingTestCase)
    unmet :: Bool -> Maybe SrcLoc -> [String] -> Outcome
    unmet isError place message = Unmet isError place (intercalate "\n" message) failingTestCase
