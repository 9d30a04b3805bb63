-- | The class of types with random values, apart from the global generator.
module Needful.Random.Class (Random (..), uniform, uniformR) where

import Data.Int
import Data.Word
import Needful.Random.Generator
import Needful.Random.Uniform

uniform :: (RandomGen g, Uniform a) => g -> (a, g)
uniform g = draw uniformM g

uniformR :: (RandomGen g, UniformRange a) => (a, a) -> g -> (a, g)
uniformR range g = draw (uniformRM range) g

class Random a where
  randomR :: RandomGen g => (a, a) -> g -> (a, g)
  default randomR :: (RandomGen g, UniformRange a) => (a, a) -> g -> (a, g)
  randomR range g = uniformR range g

  random :: RandomGen g => g -> (a, g)
  default random :: (RandomGen g, Uniform a) => g -> (a, g)
  random g = uniform g

  randomRs :: RandomGen g => (a, a) -> g -> [a]
  randomRs range g = stream (randomR range) g

  randoms :: RandomGen g => g -> [a]
  randoms g = stream random g

-- | Each cell evaluates its element, so that no chain of generators builds up.
stream :: (g -> (a, g)) -> g -> [a]
stream step g = case step g of (!x, g') -> x : stream step g'

instance Random Bool
instance Random Char
instance Random Int
instance Random Int8
instance Random Int16
instance Random Int32
instance Random Int64
instance Random Word
instance Random Word8
instance Random Word16
instance Random Word32
instance Random Word64

instance Random Integer where
  random g = draw (fmap (toInteger :: Int -> Integer) . uniformM) g

instance Random Double where
  random g = draw (fmap (1 -) . uniformDouble01M) g

instance Random Float where
  random g = draw (fmap (1 -) . uniformFloat01M) g

-- Each wider tuple is drawn as a pair of its first component and the rest.

instance (Random a, Random b) => Random (a, b) where
  randomR ((a, b), (a', b')) g = both (randomR (a, a')) (randomR (b, b')) (,) g
  random g = both random random (,) g

instance (Random a, Random b, Random c) => Random (a, b, c) where
  randomR ((a, b, c), (a', b', c')) g = both (randomR (a, a')) (randomR ((b, c), (b', c'))) cons3 g
  random g = both random random cons3 g

cons3 :: a -> (b, c) -> (a, b, c)
cons3 a (b, c) = (a, b, c)

instance (Random a, Random b, Random c, Random d) => Random (a, b, c, d) where
  randomR ((a, b, c, d), (a', b', c', d')) g = both (randomR (a, a')) (randomR ((b, c, d), (b', c', d'))) cons4 g
  random g = both random random cons4 g

cons4 :: a -> (b, c, d) -> (a, b, c, d)
cons4 a (b, c, d) = (a, b, c, d)

instance (Random a, Random b, Random c, Random d, Random e) => Random (a, b, c, d, e) where
  randomR ((a, b, c, d, e), (a', b', c', d', e')) g = both (randomR (a, a')) (randomR ((b, c, d, e), (b', c', d', e'))) cons5 g
  random g = both random random cons5 g

cons5 :: a -> (b, c, d, e) -> (a, b, c, d, e)
cons5 a (b, c, d, e) = (a, b, c, d, e)

both :: (g -> (a, g)) -> (g -> (b, g)) -> (a -> b -> c) -> g -> (c, g)
both first second join g = case first g of (x, g') -> case second g' of (y, g'') -> (join x y, g'')
