-- | A value that stands for a type.
module Data.Proxy (Proxy (..), asProxyTypeOf, KProxy (..)) where

import Needful.Base (Alternative (..), Ix, MonadPlus)

-- | No instance but Show's and Ix's looks at its argument.
data Proxy t = Proxy
  deriving (Bounded, Ix, Show, Read)

data KProxy t = KProxy

asProxyTypeOf :: a -> proxy a -> a
asProxyTypeOf x _ = x

instance Eq (Proxy t) where
  _ == _ = True

instance Ord (Proxy t) where
  compare _ _ = EQ

instance Enum (Proxy t) where
  succ _ = errorWithoutStackTrace "Proxy.succ"
  pred _ = errorWithoutStackTrace "Proxy.pred"
  fromEnum _ = 0
  toEnum n = if n == 0 then Proxy else errorWithoutStackTrace "Proxy.toEnum: 0 expected"
  enumFrom _ = [Proxy]
  enumFromThen _ _ = [Proxy]
  enumFromThenTo _ _ _ = [Proxy]

instance Semigroup (Proxy t) where
  _ <> _ = Proxy

instance Monoid (Proxy t) where
  mempty = Proxy

instance Functor Proxy where
  fmap _ _ = Proxy

instance Applicative Proxy where
  pure _ = Proxy
  _ <*> _ = Proxy

instance Monad Proxy where
  _ >>= _ = Proxy

instance Alternative Proxy where
  empty = Proxy
  _ <|> _ = Proxy

instance MonadPlus Proxy

instance Foldable Proxy where
  foldMap _ _ = mempty

instance Traversable Proxy where
  traverse _ _ = pure Proxy
