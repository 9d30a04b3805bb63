-- | Monads whose values can be paired place by place.
{-# STEPPED #-}
module Control.Monad.Zip (MonadZip (..)) where

import Data.Functor.Identity
import Data.Monoid
import Data.Ord (Down)
import Data.Proxy
import Needful.Base (NonEmpty (..))

class Monad m => MonadZip m where
  mzip :: m a -> m b -> m (a, b)
  mzip m n = mzipWith (,) m n

  mzipWith :: (a -> b -> c) -> m a -> m b -> m c
  mzipWith f m n = fmap (uncurry f) (mzip m n)

  munzip :: m (a, b) -> (m a, m b)
  munzip m = (fmap fst m, fmap snd m)

instance MonadZip [] where
  mzip = zip
  mzipWith = zipWith
  munzip = unzip

instance MonadZip NonEmpty where mzipWith f (x :| xs) (y :| ys) = f x y :| zipWith f xs ys
instance MonadZip f => MonadZip (Alt f) where mzipWith f (Alt m) (Alt n) = Alt (mzipWith f m n)
instance MonadZip Maybe where mzipWith = liftA2
instance MonadZip Identity where mzipWith = liftA2
instance MonadZip Proxy where mzipWith = liftA2
instance MonadZip Down where mzipWith = liftA2
instance MonadZip Dual where mzipWith = liftA2
instance MonadZip Sum where mzipWith = liftA2
instance MonadZip Product where mzipWith = liftA2
instance MonadZip First where mzipWith = liftA2
instance MonadZip Last where mzipWith = liftA2
