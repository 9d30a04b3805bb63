{-# LANGUAGE DeriveGeneric #-}
-- Data.HashMap.Lazy, on seeded maps; Data.HashSet; the hashes, which decide the order of both.
import qualified Data.ByteString.Char8 as B
import qualified Data.ByteString.Lazy.Char8 as BL
import qualified Data.HashSet as S
import Data.Hashable
import Data.Int
import Data.List.NonEmpty (NonEmpty (..))
import qualified Data.Text as T
import qualified Data.Text.Lazy as TL
import Data.Word
import GHC.Generics (Generic)
import Hashing

data Shape = Dot | Line Int | Box Int Char deriving (Eq, Generic)
instance Hashable Shape

data Point = Point Int Int deriving (Eq, Generic)
instance Hashable Point

hashes :: Hashable a => a -> (Int, Int)
hashes x = (hash x, hashWithSalt 7 x)

main :: IO ()
main = do
  hashing
  let (a, b) = (S.fromList [0, 7 .. 99 :: Int], S.fromList [-10, -5 .. 70])
  print (S.union a b, S.difference a b, S.intersection a b, S.map (`div` 20) a, S.filter odd (S.delete 7 (S.insert 1 a)))
  print (S.member 7 a, S.size a, S.isSubsetOf a b, S.foldr (-) 0 a, sum b, S.toMap (S.singleton 'x'), read (show a) == a)
  print [hashes (-5 :: Int8), hashes (-5 :: Int64), hashes (5 :: Word8), hashes (5 :: Word32), hashes (5 :: Word64), hashes (5 :: Word)]
  print [hashes 'a', hashes (), hashes True, hashes GT, hashes (1.5 :: Double), hashes (-0.0 :: Double), hashes (1.5 :: Float), hashes (0.5 :: Rational)]
  print (map hashes [0, -3, 2 ^ 63, -2 ^ 64 - 3, 7 ^ 99 :: Integer], map hashes [Left 'a', Right Nothing, Right (Just "b")])
  print [hashes ('a', 'b'), hashes ('a', 'b', 'c', 'd'), hashes ('a' :| "b"), hashes (hashed "a")]
  print [hashes (T.pack "a\955\128512"), hashes (TL.pack "a\955"), hashes (B.pack "ab"), hashes (BL.pack "ab")]
  print (map hashes [Dot, Line 1, Box 2 'a'], hashes (Point 1 2))
