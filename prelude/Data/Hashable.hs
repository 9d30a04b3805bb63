-- | Values that can be hashed, to be the keys of a HashMap.
module Data.Hashable
  ( Hashable (..), hashUsing, defaultHashWithSalt, defaultHash, Hashed, hashed, hashedHash, unhashed, mapHashed
  , traverseHashed
  ) where

import Needful.Hashable
import Needful.Hashable.Instances ()
import Needful.NFData

hashUsing :: Hashable b => (a -> b) -> Int -> a -> Int
hashUsing f salt x = hashWithSalt salt (f x)

defaultHash :: Hashable a => a -> Int
defaultHash x = hashWithSalt defaultSalt x

-- | A value with its hash.
{-# DISPLAY Hashed x _ = hashed x #-}
data Hashed a = Hashed a !Int

hashed :: Hashable a => a -> Hashed a
hashed x = Hashed x (hash x)

hashedHash :: Hashed a -> Int
hashedHash (Hashed _ h) = h

unhashed :: Hashed a -> a
unhashed (Hashed x _) = x

mapHashed :: Hashable b => (a -> b) -> Hashed a -> Hashed b
mapHashed f (Hashed x _) = hashed (f x)

traverseHashed :: (Hashable b, Functor f) => (a -> f b) -> Hashed a -> f (Hashed b)
traverseHashed f (Hashed x _) = fmap hashed (f x)

instance Eq a => Eq (Hashed a) where
  Hashed x g == Hashed y h = g == h && x == y

instance Ord a => Ord (Hashed a) where
  compare a b = compare (unhashed a) (unhashed b)

instance Show a => Show (Hashed a) where
  showsPrec precedence (Hashed x _) = showParen (precedence > 10) (showString "hashed " . showsPrec 11 x)

instance Eq a => Hashable (Hashed a) where
  hashWithSalt = defaultHashWithSalt
  hash = hashedHash

instance Foldable Hashed where
  foldr f z (Hashed x _) = f x z

instance NFData a => NFData (Hashed a) where
  rnf (Hashed x _) = rnf x
