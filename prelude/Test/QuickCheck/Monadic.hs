-- | Properties of monadic code, after "Testing monadic code with QuickCheck" (Claessen and Hughes, 2002).
module Test.QuickCheck.Monadic
  ( PropertyM (..), run, assert, pre, wp, pick, forAllM, monitor, stop, monadic, monadic', monadicIO, monadicST, runSTGen
  ) where

import Control.Monad
import Control.Monad.IO.Class
import Control.Monad.ST
import Control.Monad.Trans.Class
import Needful.QuickCheck.Combinators
import Needful.QuickCheck.Property
import Test.QuickCheck.Gen
import Test.QuickCheck.Gen.Unsafe

newtype PropertyM m a = MkPropertyM {unPropertyM :: (a -> Gen (m Property)) -> Gen (m Property)}

instance Functor (PropertyM m) where
  fmap f m = m >>= pure . f

instance Applicative (PropertyM m) where
  pure x = MkPropertyM ($ x)
  mf <*> mx = mf >>= (<$> mx)

instance Monad (PropertyM m) where
  m >>= f = MkPropertyM (\rest -> unPropertyM m (\x -> unPropertyM (f x) rest))

instance Monad m => MonadFail (PropertyM m) where
  fail why = stop (decided (Failed why Nothing))

instance MonadTrans PropertyM where
  lift = run

instance MonadIO m => MonadIO (PropertyM m) where
  liftIO action = run (liftIO action)

run :: Monad m => m a -> PropertyM m a
run action = MkPropertyM (\rest -> fmap (action >>=) (promote rest))

stop :: (Testable prop, Monad m) => prop -> PropertyM m a
stop p = MkPropertyM (const (pure (pure (property p))))

assert, pre :: Monad m => Bool -> PropertyM m ()
assert holds = unless holds (fail "Assertion failed")
pre holds = unless holds (stop Discard)

wp :: Monad m => m a -> (a -> PropertyM m b) -> PropertyM m b
wp action f = run action >>= f

monitor :: Monad m => (Property -> Property) -> PropertyM m ()
monitor f = MkPropertyM (\rest -> fmap (fmap f) (rest ()))

pick :: (Monad m, Show a) => Gen a -> PropertyM m a
pick gen = MkPropertyM (gen >>=) >>= \x -> x <$ monitor (counterexample (show x))

forAllM :: (Monad m, Show a) => Gen a -> (a -> PropertyM m b) -> PropertyM m b
forAllM gen f = pick gen >>= f

monadic' :: (Testable a, Monad m) => PropertyM m a -> Gen (m Property)
monadic' m = unPropertyM m (pure . pure . property)

monadic :: (Testable a, Monad m) => (m Property -> Property) -> PropertyM m a -> Property
monadic perform m = property (fmap perform (monadic' m))

monadicIO :: Testable a => PropertyM IO a -> Property
monadicIO m = monadic ioProperty m

monadicST :: Testable a => (forall s. PropertyM (ST s) a) -> Property
monadicST m = property (runSTGen (monadic' m))

runSTGen :: (forall s. Gen (ST s a)) -> Gen a
runSTGen gen = MkGen (\seed size -> runST (unGen gen seed size))
