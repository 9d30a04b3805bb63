-- | Random values from a generator that a monad keeps.
module System.Random.Stateful
  ( module System.Random
  , StatefulGen (..), FrozenGen (..), RandomGenM (..), withMutableGen, withMutableGen_, randomM, randomRM, splitGenM
  , StateGen (..), StateGenM (..), runStateGen, runStateGen_, runStateGenT, runStateGenT_, runStateGenST, runStateGenST_
  , AtomicGen (..), AtomicGenM (..), newAtomicGenM, applyAtomicGen, globalStdGen
  , IOGen (..), IOGenM (..), newIOGenM, applyIOGen
  , STGen (..), STGenM (..), newSTGenM, applySTGen, runSTGen, runSTGen_
  , Uniform (..), UniformRange (..), uniformListM, uniformEnumM, uniformEnumRM
  , uniformDouble01M, uniformDoublePositive01M, uniformFloat01M, uniformFloatPositive01M
  ) where

import Control.Monad.ST
import Control.Monad.State.Strict
import Data.IORef
import Data.Kind (Type)
import Data.STRef
import Needful.Random.Generator
import Needful.Random.Uniform
import System.Random

class StatefulGen (MutableGen f m) m => FrozenGen f m where
  type MutableGen f (m :: Type -> Type) :: Type
  freezeGen :: MutableGen f m -> m f
  thawGen :: f -> m (MutableGen f m)

class (RandomGen r, StatefulGen g m) => RandomGenM g r m | g -> r where
  applyRandomGenM :: (r -> (a, r)) -> g -> m a

withMutableGen :: FrozenGen f m => f -> (MutableGen f m -> m a) -> m (a, f)
withMutableGen frozen action = thawGen frozen >>= \g -> liftM2 (,) (action g) (freezeGen g)

withMutableGen_ :: FrozenGen f m => f -> (MutableGen f m -> m a) -> m a
withMutableGen_ frozen action = thawGen frozen >>= action

randomM :: (RandomGenM g r m, Random a) => g -> m a
randomM g = applyRandomGenM random g

randomRM :: (RandomGenM g r m, Random a) => (a, a) -> g -> m a
randomRM range g = applyRandomGenM (randomR range) g

splitGenM :: RandomGenM g r m => g -> m r
splitGenM g = applyRandomGenM split g

uniformListM :: (StatefulGen g m, Uniform a) => Int -> g -> m [a]
uniformListM n g = replicateM n (uniformM g)

uniformEnumM :: forall a g m. (Enum a, Bounded a, StatefulGen g m) => g -> m a
uniformEnumM g = uniformEnumRM (minBound, maxBound) g

uniformEnumRM :: forall a g m. (Enum a, StatefulGen g m) => (a, a) -> g -> m a
uniformEnumRM (x, y) g = fmap toEnum (uniformRM (fromEnum x, fromEnum y) g)

-- Each adds half of the gap between the two least results.

uniformDoublePositive01M :: StatefulGen g m => g -> m Double
uniformDoublePositive01M g = fmap (+ encodeFloat 1 (-65)) (uniformDouble01M g)

uniformFloatPositive01M :: StatefulGen g m => g -> m Float
uniformFloatPositive01M g = fmap (+ encodeFloat 1 (-33)) (uniformFloat01M g)

-- In a state monad

data StateGenM g = StateGenM

runStateGen :: RandomGen g => g -> (StateGenM g -> State g a) -> (a, g)
runStateGen g action = runState (action StateGenM) g

runStateGen_ :: RandomGen g => g -> (StateGenM g -> State g a) -> a
runStateGen_ g action = fst (runStateGen g action)

runStateGenT :: RandomGen g => g -> (StateGenM g -> StateT g m a) -> m (a, g)
runStateGenT g action = runStateT (action StateGenM) g

runStateGenT_ :: (RandomGen g, Functor f) => g -> (StateGenM g -> StateT g f a) -> f a
runStateGenT_ g action = fmap fst (runStateGenT g action)

runStateGenST :: RandomGen g => g -> (forall s. StateGenM g -> StateT g (ST s) a) -> (a, g)
runStateGenST g action = runST (runStateGenT g action)

runStateGenST_ :: RandomGen g => g -> (forall s. StateGenM g -> StateT g (ST s) a) -> a
runStateGenST_ g action = fst (runStateGenST g action)

-- In a reference

newtype AtomicGenM g = AtomicGenM {unAtomicGenM :: IORef g}

newAtomicGenM :: MonadIO m => g -> m (AtomicGenM g)
newAtomicGenM g = liftIO (fmap AtomicGenM (newIORef g))

applyAtomicGen :: MonadIO m => (g -> (a, g)) -> AtomicGenM g -> m a
applyAtomicGen f (AtomicGenM ref) = liftIO (atomicModifyIORef' ref (\g -> case f g of (x, g') -> (g', x)))

globalStdGen :: AtomicGenM StdGen
globalStdGen = AtomicGenM theStdGen

newtype IOGenM g = IOGenM {unIOGenM :: IORef g}

newIOGenM :: MonadIO m => g -> m (IOGenM g)
newIOGenM g = liftIO (fmap IOGenM (newIORef g))

applyIOGen :: MonadIO m => (g -> (a, g)) -> IOGenM g -> m a
applyIOGen f (IOGenM ref) = liftIO (readIORef ref >>= \g -> case f g of (x, !g') -> x <$ writeIORef ref g')

newtype STGenM g s = STGenM {unSTGenM :: STRef s g}

newSTGenM :: g -> ST s (STGenM g s)
newSTGenM g = fmap STGenM (newSTRef g)

applySTGen :: (g -> (a, g)) -> STGenM g s -> ST s a
applySTGen f (STGenM ref) = readSTRef ref >>= \g -> case f g of (x, !g') -> x <$ writeSTRef ref g'

runSTGen :: RandomGen g => g -> (forall s. STGenM g s -> ST s a) -> (a, g)
runSTGen g action = runST (newSTGenM g >>= \ref -> liftM2 (,) (action ref) (readSTRef (unSTGenM ref)))

runSTGen_ :: RandomGen g => g -> (forall s. STGenM g s -> ST s a) -> a
runSTGen_ g action = fst (runSTGen g action)

-- Each kind of generator, with its frozen form

newtype StateGen g = StateGen {unStateGen :: g}
  deriving (Eq, Ord, Show, RandomGen)

instance (RandomGen g, MonadState g m) => RandomGenM (StateGenM g) g m where
  applyRandomGenM f _ = state f

instance (RandomGen g, MonadState g m) => StatefulGen (StateGenM g) m where
  uniformWord32R limit g = applyRandomGenM (genWord32R limit) g
  uniformWord64R limit g = applyRandomGenM (genWord64R limit) g
  uniformWord8 g = applyRandomGenM genWord8 g
  uniformWord16 g = applyRandomGenM genWord16 g
  uniformWord32 g = applyRandomGenM genWord32 g
  uniformWord64 g = applyRandomGenM genWord64 g

instance (RandomGen g, MonadState g m) => FrozenGen (StateGen g) m where
  type MutableGen (StateGen g) m = StateGenM g
  freezeGen _ = gets StateGen
  thawGen (StateGen g) = StateGenM <$ put g

newtype AtomicGen g = AtomicGen {unAtomicGen :: g}
  deriving (Eq, Ord, Show, RandomGen)

instance (RandomGen g, MonadIO m) => RandomGenM (AtomicGenM g) g m where
  applyRandomGenM f g = applyAtomicGen f g

instance (RandomGen g, MonadIO m) => StatefulGen (AtomicGenM g) m where
  uniformWord32R limit g = applyRandomGenM (genWord32R limit) g
  uniformWord64R limit g = applyRandomGenM (genWord64R limit) g
  uniformWord8 g = applyRandomGenM genWord8 g
  uniformWord16 g = applyRandomGenM genWord16 g
  uniformWord32 g = applyRandomGenM genWord32 g
  uniformWord64 g = applyRandomGenM genWord64 g

instance (RandomGen g, MonadIO m) => FrozenGen (AtomicGen g) m where
  type MutableGen (AtomicGen g) m = AtomicGenM g
  freezeGen (AtomicGenM ref) = liftIO (fmap AtomicGen (readIORef ref))
  thawGen (AtomicGen g) = newAtomicGenM g

newtype IOGen g = IOGen {unIOGen :: g}
  deriving (Eq, Ord, Show, RandomGen)

instance (RandomGen g, MonadIO m) => RandomGenM (IOGenM g) g m where
  applyRandomGenM f g = applyIOGen f g

instance (RandomGen g, MonadIO m) => StatefulGen (IOGenM g) m where
  uniformWord32R limit g = applyRandomGenM (genWord32R limit) g
  uniformWord64R limit g = applyRandomGenM (genWord64R limit) g
  uniformWord8 g = applyRandomGenM genWord8 g
  uniformWord16 g = applyRandomGenM genWord16 g
  uniformWord32 g = applyRandomGenM genWord32 g
  uniformWord64 g = applyRandomGenM genWord64 g

instance (RandomGen g, MonadIO m) => FrozenGen (IOGen g) m where
  type MutableGen (IOGen g) m = IOGenM g
  freezeGen (IOGenM ref) = liftIO (fmap IOGen (readIORef ref))
  thawGen (IOGen g) = newIOGenM g

newtype STGen g = STGen {unSTGen :: g}
  deriving (Eq, Ord, Show, RandomGen)

instance RandomGen g => RandomGenM (STGenM g s) g (ST s) where
  applyRandomGenM f g = applySTGen f g

instance RandomGen g => StatefulGen (STGenM g s) (ST s) where
  uniformWord32R limit g = applyRandomGenM (genWord32R limit) g
  uniformWord64R limit g = applyRandomGenM (genWord64R limit) g
  uniformWord8 g = applyRandomGenM genWord8 g
  uniformWord16 g = applyRandomGenM genWord16 g
  uniformWord32 g = applyRandomGenM genWord32 g
  uniformWord64 g = applyRandomGenM genWord64 g

instance RandomGen g => FrozenGen (STGen g) (ST s) where
  type MutableGen (STGen g) (ST s) = STGenM g s
  freezeGen (STGenM ref) = fmap STGen (readSTRef ref)
  thawGen (STGen g) = newSTGenM g
