-- | What a property is, and what can be one.
module Needful.QuickCheck.Property where

import Control.Exception
import Needful.Attempt
import Needful.QuickCheck.Arbitrary
import Test.QuickCheck.Gen
import Test.QuickCheck.Random

-- | Given a seed, a size and the remarks of the combinators around it, innermost first, it runs one test.
{-# DISPLAY MkProperty _ = opaque property #-}
newtype Property = MkProperty (QCGen -> Int -> [Remark] -> IO Trial)

-- | How a test ended, all its remarks, and the tests of its smaller cases.
data Trial = Trial {verdict :: Verdict, remarks :: [Remark], smallerTrials :: [IO Trial]}

data Verdict = Passed | Discarded | Failed String (Maybe SomeException)

data Remark
  = -- | An argument of the property: as it is shown, and as it is written in a call.
    Argument String String
  | -- | The test depends on a value that is no argument.
    Drawn
  | Counterexample String
  | -- | An empty line in the report, after each part of a disjunction.
    Gap
  | Label String
  | Class String
  | TableEntry String String
  | -- | A table, or else the classes; a name; and the least share that it must have.
    Required (Maybe String) String Double
  | WhenFinallyFailed (IO ())
  | WhenFailed (IO ())
  | -- | Whether tests that do not fail are printed too.
    Verbose Bool
  | ExpectsFailure
  | Repeats Bool
  | WantsTests Int
  | ChecksCoverage Confidence
  | -- | Is told of each case before it is tried.
    Watcher ([Remark] -> IO ())

data Confidence = Confidence {certainty :: Integer, tolerance :: Double}
  deriving (Show)

-- | The lines that describe a case, outermost first.
caseLines :: [Remark] -> [String]
caseLines said = reverse (concatMap line said)
  where
    line :: Remark -> [String]
    line (Argument shown _) = [shown]
    line (Counterexample text) = [text]
    line _ = []

class Testable prop where
  property :: prop -> Property

  -- | A function's arguments are gathered into one value, so that shrinking can go back to an earlier one.
  quantified :: Gen a -> (a -> [a]) -> (a -> [Remark]) -> (a -> prop) -> Property
  quantified gen smaller describe f = forEach gen smaller describe f

data Discard = Discard

instance Testable Property where property p = p
instance Testable Bool where property holds = decided (if holds then Passed else Failed "Falsified" Nothing)
instance Testable () where property () = decided Passed
instance Testable Discard where property _ = decided Discarded
instance Testable prop => Testable (Maybe prop) where property m = maybe (decided Discarded) property m
instance Testable prop => Testable (Gen prop) where property gen = forEach gen (const []) (const [Drawn]) id

instance (Arbitrary a, Show a, Testable prop) => Testable (a -> prop) where
  property f = quantified arbitrary shrink (\x -> [argument x]) f
  quantified gen smaller describe f =
    quantified (liftArbitrary2 gen arbitrary) (liftShrink2 smaller shrink) (\(x, y) -> argument y : describe x) (uncurry f)

argument :: Show a => a -> Remark
argument x = Argument (show x) (showsPrec 11 x "")

decided :: Verdict -> Property
decided !outcome = MkProperty (\_ _ said -> pure (Trial outcome said []))

-- | Runs one test. An exception fails it, with the remarks that were made before.
judge :: Testable prop => prop -> QCGen -> Int -> [Remark] -> IO Trial
judge p seed size said = (pure () >>= \_ -> case property p of MkProperty test -> test seed size said) `recovering` \e ->
  case fromException e of
    Just TestDiscarded -> pure (Trial Discarded said [])
    Nothing -> pure (Trial (Failed (describeException "Exception" e) (Just e)) said [])

describeException :: String -> SomeException -> String
describeException heading e
  | '\n' `elem` show e = heading ++ ":\n" ++ unlines (map ("  " ++) (lines (show e)))
  | otherwise = heading ++ ": '" ++ show e ++ "'"

remarking :: Testable prop => [Remark] -> prop -> Property
remarking new p = MkProperty (\seed size said -> judge p seed size (new ++ said))

forEach :: Testable prop => Gen a -> (a -> [a]) -> (a -> [Remark]) -> (a -> prop) -> Property
forEach gen smaller describe f = MkProperty $ \seed size said ->
  descend smaller describe f (left (right seed)) size (Repeats True : said) (unGen gen (left seed) size)

-- | Tests one value. Its own smaller forms come before the smaller cases of what is quantified within.
descend :: Testable prop => (a -> [a]) -> (a -> [Remark]) -> (a -> prop) -> QCGen -> Int -> [Remark] -> a -> IO Trial
descend smaller describe f seed size said x = do
  let described = describe x ++ said
  sequence_ [watch described | Watcher watch <- said]
  trial <- judge (f x) seed size described
  pure $ case verdict trial of
    Failed _ _ -> trial {smallerTrials = map (descend smaller describe f seed size said) (smaller x) ++ smallerTrials trial}
    _ -> trial

data TestDiscarded = TestDiscarded

instance Show TestDiscarded where
  show _ = "discard was evaluated outside a property"

instance Exception TestDiscarded

discard :: a
discard = throw TestDiscarded
