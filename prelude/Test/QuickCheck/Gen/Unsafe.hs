-- | Ways to use one seed many times.
module Test.QuickCheck.Gen.Unsafe (promote, delay, Capture (..), capture) where

import Test.QuickCheck.Gen

promote :: Functor m => m (Gen a) -> Gen (m a)
promote gens = delay >>= \run -> pure (fmap run gens)

delay :: Gen (Gen a -> a)
delay = MkGen (\seed size gen -> unGen gen seed size)

newtype Capture = Capture (forall a. Gen a -> a)

capture :: Gen Capture
capture = MkGen (\seed size -> Capture (\gen -> unGen gen seed size))
