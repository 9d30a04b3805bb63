{-# LANGUAGE NoStarIsType #-}

-- | Numbers and strings as types. The checker computes these families on literals; their equations are the laws that
-- hold for any argument.
module Needful.TypeLevel where

import Needful.Base (Nat, Symbol)

infixl 6 +, -
infixl 7 *, `Div`, `Mod`
infixr 8 ^
infix 4 <=, <=?
infixl 6 :<>:
infixl 5 :$$:

type family (a :: Nat) + (b :: Nat) :: Nat where
  0 + b = b
  a + 0 = a

type family (a :: Nat) - (b :: Nat) :: Nat where
  a - 0 = a

type family (a :: Nat) * (b :: Nat) :: Nat where
  0 * b = 0
  a * 0 = 0
  1 * b = b
  a * 1 = a

type family (a :: Nat) ^ (b :: Nat) :: Nat where
  a ^ 0 = 1
  a ^ 1 = a

type family Div (a :: Nat) (b :: Nat) :: Nat where
  Div a 1 = a

type family Mod (a :: Nat) (b :: Nat) :: Nat where
  Mod a 1 = 0

type family Log2 (a :: Nat) :: Nat where {}

type family AppendSymbol (a :: Symbol) (b :: Symbol) :: Symbol where
  AppendSymbol "" b = b
  AppendSymbol a "" = a

-- 0, 1 or 2, as the first is less than, equal to or greater than the second.
type family Rank (a :: k) (b :: k) :: Nat where
  Rank a a = 1

type family Ranked (rank :: Nat) (less :: k) (equal :: k) (greater :: k) :: k where
  Ranked 0 less _ _ = less
  Ranked 1 _ equal _ = equal
  Ranked 2 _ _ greater = greater

type CmpNat (a :: Nat) (b :: Nat) = Ranked (Rank a b) 'LT 'EQ 'GT

type CmpSymbol (a :: Symbol) (b :: Symbol) = Ranked (Rank a b) 'LT 'EQ 'GT

type (a :: Nat) <=? (b :: Nat) = Ranked (Rank a b) 'True 'True 'False

type a <= b = (a <=? b) ~ 'True

data ErrorMessage
  = Text Symbol
  | forall t. ShowType t
  | ErrorMessage :<>: ErrorMessage
  | ErrorMessage :$$: ErrorMessage

type family TypeError (message :: ErrorMessage) :: k where {}

class KnownNat (n :: Nat) where
  knownNat :: Integer

class KnownSymbol (s :: Symbol) where
  knownSymbol :: String
