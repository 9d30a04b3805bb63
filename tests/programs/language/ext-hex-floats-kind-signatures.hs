{-# LANGUAGE HexFloatLiterals, PolyKinds, RankNTypes, StandaloneKindSignatures, TypeOperators, ConstraintKinds #-}
import Data.Kind (Constraint, Type)

type Wrap :: (Type -> Type) -> Type -> Type
newtype Wrap f a = Wrap (f a)

type Tag :: forall k. k -> Type
data Tag a = Tag deriving (Show)

data a :+: b = L a | R b deriving (Show)
type (:+:) :: Type -> Type -> Type

type Pairs :: Type -> Type
type Pairs a = [(a, a)]

type Table :: Type -> Type
type Table = Either String

type Shown :: Type -> Constraint
type Shown a = (Show a, Eq a)

type Container :: (Type -> Type) -> Constraint
class Container f where
  items :: f a -> [a]

instance Container f => Container (Wrap f) where
  items (Wrap inner) = items inner

instance Container Maybe where
  items = maybe [] pure

same :: Shown a => a -> String
same x = show (x == x, x)

main :: IO ()
main = do
  print [0x1.8p3, 0xF.F, 0x1p-2, 0x1P+4, 0x1.fffffffffffffp1023, 0x1p-1074, 0x1p1024 :: Double]
  print (0x0.1 :: Rational, 0xff :: Int, [0x1 .. 0x3 :: Int])
  print (items (Wrap (Just 'a')), Tag :: Tag Maybe, Tag :: Tag Int, L 1 :: Int :+: Bool)
  putStrLn (same ([(1, 2)] :: Pairs Int) ++ same (Right 1 :: Table Int))
