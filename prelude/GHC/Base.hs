-- | The names in this internal module that need no unboxed types.
module GHC.Base
  ( module Prelude, Alternative (..), MonadPlus (..), NonEmpty (..), Type, Constraint
  , ap, assert, augment, build, foldr, join, liftA, liftA3, liftM, liftM2, liftM3, liftM4, liftM5, mapM, sequence, when
  , (<**>), ord, unsafeChr, eqString, maxInt, minInt, quotInt, remInt, divInt, modInt, quotRemInt, divModInt
  , inline, lazy, oneShot, returnIO, bindIO, thenIO, failIO, Coercible, coerce
  ) where

import Control.Applicative
import Control.Exception (assert)
import Control.Monad hiding (mapM, sequence)
import qualified Control.Monad
import Data.Coerce
import GHC.List (augment, build, foldr)
import Needful.Base (Constraint, NonEmpty (..), Type, chr, ord)
import Prelude
  ( Applicative (..), Bool (..), Char, Double, Eq (..), Float, Functor (..), IO, Int, Maybe (..), Monad (..)
  , Monoid (..), Ord (..), Ordering (..), Semigroup (..), String, Word, asTypeOf, const, error, errorWithoutStackTrace
  , flip, id, map, not, otherwise, seq, undefined, until, ($), ($!), (&&), (++), (.), (=<<), (||)
  )
import qualified Prelude as P

mapM :: Monad m => (a -> m b) -> [a] -> m [b]
mapM = Control.Monad.mapM

sequence :: Monad m => [m a] -> m [a]
sequence = Control.Monad.sequence

unsafeChr :: Int -> Char
unsafeChr = chr

eqString :: String -> String -> Bool
eqString = (==)

maxInt, minInt :: Int
maxInt = P.maxBound
minInt = P.minBound

quotInt, remInt, divInt, modInt :: Int -> Int -> Int
quotInt = P.quot
remInt = P.rem
divInt = P.div
modInt = P.mod

quotRemInt, divModInt :: Int -> Int -> (Int, Int)
quotRemInt = P.quotRem
divModInt = P.divMod

-- | Hints to GHC's optimiser, which change no result.
inline, lazy :: a -> a
inline x = x
lazy x = x

oneShot :: (a -> b) -> a -> b
oneShot f = f

returnIO :: a -> IO a
returnIO = return

bindIO :: IO a -> (a -> IO b) -> IO b
bindIO = (>>=)

thenIO :: IO a -> IO b -> IO b
thenIO = (>>)

failIO :: String -> IO a
failIO = P.fail
