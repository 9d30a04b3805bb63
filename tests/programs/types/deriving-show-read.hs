-- Derived Show and Read follow the way that each constructor is declared.
infixl 6 :+:
infixr 5 `Cons`
data E = E :+: E | Lit Int | (:*:) E E | Neg { operand :: E, (<+>) :: Int } | Unit {} deriving (Eq, Show, Read)
data L a = Nil | a `Cons` L a deriving (Eq, Show, Read)
data R = (:&) { left' :: Maybe Int, _right :: [Double] } deriving (Eq, Show, Read)
newtype N a = N { unN :: a } deriving (Eq, Show, Read)

roundTrip :: (Eq a, Show a, Read a) => a -> IO ()
roundTrip x = putStrLn (showsPrec 11 x " " ++ show (read (show x) == x, read (showsPrec 11 x "") == x))

main :: IO ()
main = do
  mapM_ roundTrip [Lit (-1) :+: Lit 2 :+: Unit, (:*:) Unit (Lit 0), Neg (Neg Unit (-3)) 4 :+: Unit]
  roundTrip (Just (-1) `Cons` Nothing `Cons` Nil :: L (Maybe Int))
  roundTrip (Just (-2) :& [-0.5])
  roundTrip (N (N 'x'))
  print (reads "Lit 1 :+: Lit 2 rest" :: [(E, String)])
  print (reads "N {unN = 1, extra = 2}" :: [(N Int, String)])
