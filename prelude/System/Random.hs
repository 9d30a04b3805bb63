-- | Pseudo-random values. A seed gives the same ones as in random 1.2.
module System.Random
  ( RandomGen (..), StdGen, mkStdGen, initStdGen, Random (..), Uniform, UniformRange, uniform, uniformR
  , getStdGen, setStdGen, newStdGen, getStdRandom, randomIO, randomRIO
  ) where

import Control.Monad.IO.Class
import Data.IORef
import Needful.Random.Class
import Needful.Random.Generator
import Needful.Random.SplitMix
import Needful.Random.Uniform

initStdGen :: MonadIO m => m StdGen
initStdGen = liftIO (fmap StdGen freshGenerator)

getStdGen :: MonadIO m => m StdGen
getStdGen = liftIO (readIORef theStdGen)

setStdGen :: MonadIO m => StdGen -> m ()
setStdGen g = liftIO (writeIORef theStdGen g)

newStdGen :: MonadIO m => m StdGen
newStdGen = liftIO (atomicModifyIORef' theStdGen split)

getStdRandom :: MonadIO m => (StdGen -> (a, StdGen)) -> m a
getStdRandom f = liftIO (atomicModifyIORef' theStdGen (\g -> case f g of (x, g') -> (g', x)))

randomIO :: (Random a, MonadIO m) => m a
randomIO = getStdRandom random

randomRIO :: (Random a, MonadIO m) => (a, a) -> m a
randomRIO range = getStdRandom (randomR range)
