-- | Numbers and strings as types.
module GHC.TypeLits
  ( Nat, Symbol, KnownNat, natVal, KnownSymbol, symbolVal
  , SomeNat (..), SomeSymbol (..), someNatVal, someSymbolVal, sameNat, sameSymbol
  , type (<=), type (<=?), type (+), type (*), type (^), type (-), Div, Mod, Log2, AppendSymbol, CmpNat, CmpSymbol
  , TypeError, ErrorMessage (..)
  ) where

import Data.Proxy (Proxy (..))
import Data.Type.Equality ((:~:) (..))
import Needful.Base (Nat, Symbol, primCoerce)
import Needful.TypeLevel

natVal :: forall n proxy. KnownNat n => proxy n -> Integer
natVal _ = knownNat @n

symbolVal :: forall s proxy. KnownSymbol s => proxy s -> String
symbolVal _ = knownSymbol @s

data SomeNat = forall n. KnownNat n => SomeNat (Proxy n)

data SomeSymbol = forall s. KnownSymbol s => SomeSymbol (Proxy s)

instance Eq SomeNat where
  SomeNat a == SomeNat b = natVal a == natVal b

instance Ord SomeNat where
  compare (SomeNat a) (SomeNat b) = compare (natVal a) (natVal b)

instance Show SomeNat where
  showsPrec p (SomeNat a) = showParen (p > 10) (showString "SomeNat " . showsPrec 11 (natVal a))

instance Eq SomeSymbol where
  SomeSymbol a == SomeSymbol b = symbolVal a == symbolVal b

instance Ord SomeSymbol where
  compare (SomeSymbol a) (SomeSymbol b) = compare (symbolVal a) (symbolVal b)

instance Show SomeSymbol where
  showsPrec p (SomeSymbol a) = showParen (p > 10) (showString "SomeSymbol " . showsPrec 11 (symbolVal a))

-- A value that is known only at run time becomes a type a bit or a character at a time.
data Digit (bit :: Nat) (rest :: Nat) :: Nat

data Letter (code :: Nat) (rest :: Symbol) :: Symbol

instance (KnownNat bit, KnownNat rest) => KnownNat (Digit bit rest) where
  knownNat = knownNat @bit + 2 * knownNat @rest

instance (KnownNat code, KnownSymbol rest) => KnownSymbol (Letter code rest) where
  knownSymbol = toEnum (fromInteger (knownNat @code)) : knownSymbol @rest

someNatVal :: Integer -> Maybe SomeNat
someNatVal n = if n < 0 then Nothing else Just (natural n)

natural :: Integer -> SomeNat
natural 0 = SomeNat (Proxy @0)
natural n = case natural (n `div` 2) of
  SomeNat (_ :: Proxy rest)
    | even n -> SomeNat (Proxy @(Digit 0 rest))
    | otherwise -> SomeNat (Proxy @(Digit 1 rest))

someSymbolVal :: String -> SomeSymbol
someSymbolVal [] = SomeSymbol (Proxy @"")
someSymbolVal (c : cs) = case (natural (toInteger (fromEnum c)), someSymbolVal cs) of
  (SomeNat (_ :: Proxy code), SomeSymbol (_ :: Proxy rest)) -> SomeSymbol (Proxy @(Letter code rest))

sameNat :: (KnownNat a, KnownNat b) => proxy a -> proxy' b -> Maybe (a :~: b)
sameNat a b = if natVal a == natVal b then Just (primCoerce Refl) else Nothing

sameSymbol :: (KnownSymbol a, KnownSymbol b) => proxy a -> proxy' b -> Maybe (a :~: b)
sameSymbol a b = if symbolVal a == symbolVal b then Just (primCoerce Refl) else Nothing
