-- Defaults with signatures of their own: with further variables, ambiguous, and through DeriveAnyClass.
{-# LANGUAGE DefaultSignatures, DeriveAnyClass, DerivingStrategies, GADTs, AllowAmbiguousTypes #-}
{-# LANGUAGE ScopedTypeVariables, TypeApplications #-}
import Control.Monad.Trans.Class
import Control.Monad.Trans.Maybe

class Pretty a where
  pretty :: a -> String
  default pretty :: Show a => a -> String
  pretty x = "<" ++ show x ++ ">"
  twice :: a -> String
  twice x = pretty x ++ pretty x

class Counted a where
  count :: Int
  default count :: (Enum a, Bounded a) => Int
  count = length [minBound .. maxBound :: a]

class Monad m => Logs m where
  say :: Show s => s -> m ()
  default say :: (Show s, MonadTrans t, Logs n, m ~ t n) => s -> m ()
  say = lift . say

instance Logs IO where say = print
instance Logs m => Logs (MaybeT m)

data Suit = Hearts | Spades
  deriving stock (Show, Enum, Bounded)
  deriving anyclass (Pretty, Counted)

newtype Hand a = Hand [a] deriving (Show, Pretty)

instance Pretty Bool where pretty _ = "flag"

main :: IO ()
main = do
  mapM_ putStrLn [twice Hearts, pretty (Hand [Spades]), twice True]
  runMaybeT (say (count @Suit)) >>= print
