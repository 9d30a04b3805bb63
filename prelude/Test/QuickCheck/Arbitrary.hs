-- | The classes of types with a default generator.
module Test.QuickCheck.Arbitrary
  ( Arbitrary (..), Arbitrary1 (..), Arbitrary2 (..), arbitrary1, arbitrary2, shrink1, shrink2
  , applyArbitrary2, applyArbitrary3, applyArbitrary4, vector, orderedList, infiniteList
  , arbitrarySizedIntegral, arbitrarySizedNatural, arbitrarySizedFractional, arbitrarySizedBoundedIntegral
  , arbitraryBoundedIntegral, arbitraryBoundedRandom, arbitraryBoundedEnum
  , arbitraryASCIIChar, arbitraryUnicodeChar, arbitraryPrintableChar
  , shrinkNothing, shrinkList, shrinkMap, shrinkMapBy, shrinkIntegral, shrinkRealFrac, shrinkDecimal
  , CoArbitrary (..), coarbitraryIntegral, coarbitraryReal, coarbitraryShow, coarbitraryEnum, (><)
  , genericShrink, subterms, recursivelyShrink, genericCoarbitrary, GSubterms, RecursivelyShrink
  ) where

import Needful.QuickCheck.Arbitrary
import Needful.QuickCheck.CoArbitrary
import Needful.QuickCheck.Generic
import Needful.QuickCheck.Shrink
