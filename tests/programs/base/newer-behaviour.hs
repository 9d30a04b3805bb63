-- What the changelogs of base 4.16 to 4.22 and of containers 0.8 record. The output follows them, not GHC 9.0.2.
import Control.Applicative
import Control.Exception
import Control.Monad.Fix
import Data.Foldable
import Data.Functor.Compose
import Data.Functor.Identity
import qualified Data.IntMap.Strict as IntMap
import Data.List (sort)
import Data.List.NonEmpty (NonEmpty (..))
import qualified Data.List.NonEmpty as NonEmpty
import qualified Data.Map.Strict as Map
import qualified Data.Monoid as Monoid
import Data.Ord
import Data.Semigroup
import Numeric.Natural
import Text.Read

fails :: a -> IO Bool
fails x = (False <$ evaluate x) `catch` \(ErrorCall _) -> return True

newtype AtMost = AtMost Int
instance Eq AtMost where _ == _ = error "=="
instance Ord AtMost where AtMost x <= AtMost y = x <= y

newtype Greater = Greater Int deriving (Eq, Show)
instance Ord Greater where
  compare _ _ = error "compare"
  Greater x > Greater y = x > y

newtype Total = Total Int deriving (Show)
instance Semigroup Total where sconcat totals = mconcat (toList totals)
instance Monoid Total where mconcat totals = Total (sum [n | Total n <- totals])

main :: IO ()
main = do
  print [AtMost 1 `op` AtMost 2 | op <- [(<), (>), (>=)]]
  print (sort (map Greater [2, 3, 1]))
  print (Total 1 <> Total 2, mempty :: Total)
  print (read "0b101" :: Int, read "-0B11" :: Integer, read "0b11" :: Double, readMaybe "0b2" :: Maybe Int)
  print (lex "0b102", read "\"\\BS\\b1\"" :: String)
  print (succ (Down 'b'), take 3 [Down 'c' ..], [Down GT ..], [Down (3 :: Int) .. Down 1])
  print (getFirst (sconcat (First 1 :| undefined)), Monoid.getFirst (sconcat (pure 1 :| undefined)))
  print (fmap succ (1, 2, 3, 4, 5), fmap succ (1, 2, 3, 4, 5, 6), fmap succ (1, 2, 3, 4, 5, 6, 7))
  print (fmap (take 2) (mfix (\xs -> ("log", 1 : xs))))
  print (length (Compose ["ab", "c"]), null (Compose [[], []]), many (Compose (Nothing :: Maybe [Int])))
  print (getCompose (2 * 3 + 1 :: Compose Identity Identity Int))
  print =<< fails (fromEnum (2 ^ 63 :: Natural))
  print =<< mapM (\f -> fails (f undefined)) [fmap id, NonEmpty.zipWith const (pure ()), (>>= pure)]
  print =<< sequence [fails (NonEmpty.toList undefined), fails (NonEmpty.uncons undefined)]
  print =<< sequence
    [ fails (Map.fromAscList [(1, undefined), (1, 'a')]), fails (Map.fromDescListWith const [(1, undefined), (1, 'a')])
    , fails (IntMap.fromAscListWith const [(1, undefined), (1, 'a')]), fails (IntMap.split undefined IntMap.empty)
    ]
  print (Map.mergeWithKey (\_ x _ -> Just x) id (\m -> if null m then undefined else m) (Map.singleton 1 'a') (Map.singleton 1 'b'))
  print (IntMap.updateMin Just (IntMap.empty :: IntMap.IntMap ()))
