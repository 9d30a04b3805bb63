-- | Ways around the privacy of ST.
{-# STEPPED #-}
{-# PLUMBING #-}
module Control.Monad.ST.Unsafe (unsafeInterleaveST, unsafeDupableInterleaveST, unsafeIOToST, unsafeSTToIO) where

import Needful.Base

unsafeInterleaveST, unsafeDupableInterleaveST :: ST s a -> ST s a
unsafeInterleaveST m = primInterleave m
unsafeDupableInterleaveST m = primInterleave m

{-# UNSAFE unsafeIOToST #-}
unsafeIOToST :: IO a -> ST s a
unsafeIOToST m = primCoerce m

{-# UNSAFE unsafeSTToIO #-}
unsafeSTToIO :: ST s a -> IO a
unsafeSTToIO m = primCoerce m
