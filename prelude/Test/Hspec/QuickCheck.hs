-- | Properties as the items of a specification.
module Test.Hspec.QuickCheck
  ( prop, modifyArgs, modifyMaxSuccess, modifyMaxDiscardRatio, modifyMaxSize, modifyMaxShrinks
  ) where

import Needful.Hspec.Spec
import Needful.QuickCheck.Property
import Needful.QuickCheck.Run
import Test.Hspec

prop :: (HasCallStack, Testable prop) => String -> prop -> Spec
prop name p = it name (property p)

modifyArgs :: (Args -> Args) -> SpecWith a -> SpecWith a
modifyArgs f spec = mapItems (\item -> item {body = body item . f}) spec

modifyMaxSuccess, modifyMaxDiscardRatio, modifyMaxSize, modifyMaxShrinks :: (Int -> Int) -> SpecWith a -> SpecWith a
modifyMaxSuccess f = modifyArgs (\args -> args {maxSuccess = f (maxSuccess args)})
modifyMaxDiscardRatio f = modifyArgs (\args -> args {maxDiscardRatio = f (maxDiscardRatio args)})
modifyMaxSize f = modifyArgs (\args -> args {maxSize = f (maxSize args)})
modifyMaxShrinks f = modifyArgs (\args -> args {maxShrinks = f (maxShrinks args)})
