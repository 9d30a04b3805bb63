-- | Effects where the types promise none.
module System.IO.Unsafe (unsafePerformIO, unsafeDupablePerformIO, unsafeInterleaveIO, unsafeFixIO) where

import Needful.Base
import Needful.FixAction

{-# UNSAFE unsafePerformIO #-}
{-# UNSAFE unsafeDupablePerformIO #-}
unsafePerformIO, unsafeDupablePerformIO :: IO a -> a
unsafePerformIO m = primPerform m
unsafeDupablePerformIO m = primPerform m

unsafeInterleaveIO :: IO a -> IO a
unsafeInterleaveIO m = primInterleave m

unsafeFixIO :: (a -> IO a) -> IO a
unsafeFixIO f = fixIO f
